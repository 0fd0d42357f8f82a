session_needs = [coach_dep, store_dep]
session_dep = declare_dependency(
  link_with: static_library(
    'session',
    # A file calls only those in later rows.
    files(
      'launch.c', 'exchange.c',
      'session.c', 'moves.c',
      'coaching.c', 'daily.c', 'ladder.c', 'opening.c', 'words.c',
      'thinking.c', 'study_edit.c',
      'state.c', 'study.c',
      'exercise.c', 'study_thinking.c',
      'worker.c',
      'jobs.c', 'timeline.c', 'autosave.c',
      'series.c', 'calendar.c',
    ),
    dependencies: session_needs,
  ),
  dependencies: session_needs,
)
