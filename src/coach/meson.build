coach_dep = declare_dependency(
  link_with: static_library(
    'coach',
    files(
      'allowance.c', 'commentary.c', 'hint.c', 'puzzle.c', 'puzzle_search.c', 'reason.c', 'review.c',
      'sparring.c', 'tactics.c', 'values.c',
    ),
    dependencies: engine_dep,
  ),
  dependencies: engine_dep,
)
