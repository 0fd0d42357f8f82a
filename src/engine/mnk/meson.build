subdir('search')

engine_sources += files(
  'classic.c', 'live_lines.c', 'mnk.c', 'move_values.c', 'searches.c', 'symmetry.c',
  'solver/blocking.c', 'solver/cell_stats.c', 'solver/position.c', 'solver/prover.c',
  'solver/solution.c', 'solver/transposition.c',
)
