engine_sources += files(
  'alphabeta.c', 'deepening.c', 'generic.c', 'proofs.c', 'root.c', 'table.c', 'windows.c',
)
