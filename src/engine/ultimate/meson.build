ultimate_sources = files(
  'alphabeta.c', 'analysis.c', 'inputs.c', 'network.c', 'position.c', 'prover.c', 'table.c',
  'ultimate.c', 'weights.c', 'worker.c',
)
engine_sources += ultimate_sources
ultimate_includes = include_directories('.')
