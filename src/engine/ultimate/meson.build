ultimate_sources = files(
  'alphabeta.c', 'analysis.c', 'helpers.c', 'inputs.c', 'network.c', 'position.c', 'prover.c',
  'score.c', 'table.c', 'ultimate.c', 'weights.c', 'worker.c',
)
engine_sources += ultimate_sources
ultimate_includes = include_directories('.')
