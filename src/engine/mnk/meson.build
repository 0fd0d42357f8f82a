subdir('search')

engine_needs += search_dep
engine_sources += files(
  'best_move.c', 'classic.c', 'live_lines.c', 'mnk.c', 'move_values.c', 'state.c', 'symmetry.c',
  'solver/blocking.c', 'solver/choice.c', 'solver/duel.c', 'solver/forks.c', 'solver/layout.c',
  'solver/memo.c', 'solver/pairing.c', 'solver/potential.c', 'solver/prover.c',
  'solver/solution.c', 'solver/survey.c',
)
