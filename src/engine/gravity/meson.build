engine_sources += files(
  'bitboard.c', 'book.c', 'book_entries.c', 'gravity.c', 'order_weights.c', 'solver.c',
)
