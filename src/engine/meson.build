subdir('search')

engine_needs = [core_dep, search_dep]
engine_dep = declare_dependency(
  link_with: static_library(
    'engine',
    files(
      'best.c', 'budget.c', 'call.c', 'classic.c', 'engine.c', 'glance.c', 'moves.c',
      'player.c', 'prospect.c', 'symmetry.c', 'verdict.c',
      'solver/blocking.c', 'solver/choice.c', 'solver/duel.c', 'solver/forks.c', 'solver/layout.c',
      'solver/memo.c', 'solver/pairing.c', 'solver/potential.c', 'solver/prover.c',
      'solver/solution.c', 'solver/survey.c',
    ),
    dependencies: engine_needs,
  ),
  dependencies: engine_needs,
)
engine_includes = include_directories('.')
