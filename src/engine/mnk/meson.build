subdir('search')

engine_sources += files(
  'chance.c', 'classic.c', 'mnk.c', 'solver/blocking.c', 'solver/cell_stats.c',
  'solver/position.c', 'solver/prover.c', 'solver/solution.c', 'solver/transposition.c',
)
