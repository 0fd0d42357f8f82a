ultimate_sources = files(
  'alphabeta.c', 'network.c', 'position.c', 'prover.c', 'root.c', 'search_thread.c',
  'ultimate.c', 'weights.c',
)
engine_sources += ultimate_sources
ultimate_includes = include_directories('.')
