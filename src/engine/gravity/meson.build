engine_sources += files(
  'book.c', 'book_entries.c', 'gravity.c', 'order_weights.c', 'position.c', 'solver.c',
)
