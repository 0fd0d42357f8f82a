coach_dep = declare_dependency(
  link_with: static_library(
    'coach',
    files(
      'analysis.c', 'commentary.c', 'findings.c', 'grade.c', 'grading.c', 'hint.c', 'lesson.c',
      'nudge.c', 'opening.c', 'patterns.c', 'proofs.c', 'puzzle.c', 'reason.c', 'review.c',
      'search.c', 'tactics.c', 'values.c',
      'motifs/find.c', 'motifs/lines.c', 'motifs/morals.c', 'motifs/motif.c', 'motifs/phrases.c',
      'words/explain.c', 'words/facts.c', 'words/forks.c', 'words/fours.c',
      'words/games/classic.c', 'words/games/gravity.c', 'words/games/misere.c',
      'words/games/renju.c', 'words/games/ultimate.c', 'words/games/vanishing.c',
    ),
    dependencies: engine_dep,
  ),
  dependencies: engine_dep,
)
coach_private_includes = include_directories('.')
