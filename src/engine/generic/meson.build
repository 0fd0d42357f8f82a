engine_sources += files(
  'alphabeta.c', 'deepening.c', 'generic.c', 'prove.c', 'root.c', 'table.c', 'windows.c',
)
