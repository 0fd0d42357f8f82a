subdir('search')

engine_needs += search_dep
engine_sources += files(
  'best_move.c', 'classic.c', 'live_lines.c', 'mnk.c', 'move_values.c', 'state.c', 'symmetry.c',
  'solver/blocking.c', 'solver/cell_stats.c', 'solver/encoding.c', 'solver/move_choice.c',
  'solver/pairing.c', 'solver/position.c', 'solver/potential.c', 'solver/prover.c',
  'solver/solution.c', 'solver/threats.c', 'solver/transposition.c',
)
