coach_dep = declare_dependency(
  link_with: static_library(
    'coach',
    files(
      'daily.c', 'grade.c', 'hint.c', 'inquiry.c', 'patterns.c', 'proofs.c', 'purpose.c', 'puzzle.c',
      'puzzle_search.c', 'ratings.c', 'review.c', 'show.c', 'suspect.c', 'tactics.c', 'traps.c',
      'values.c',
      'words/explain.c', 'words/commentary.c', 'words/forks.c', 'words/fours.c', 'words/quiet.c',
      'words/reason.c', 'words/facts.c',
      'words/games/classic.c', 'words/games/gravity.c', 'words/games/misere.c',
      'words/games/renju.c', 'words/games/ultimate.c', 'words/games/vanishing.c',
    ),
    dependencies: engine_dep,
  ),
  dependencies: engine_dep,
)
