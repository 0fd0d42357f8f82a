session_needs = [coach_dep, store_dep]
session_dep = declare_dependency(
  link_with: static_library(
    'session',
    files(
      'coaching.c', 'exercise.c', 'jobs.c', 'keeper.c', 'launch.c', 'session.c', 'table.c',
      'tally.c', 'thinking.c', 'words.c', 'worker.c',
    ),
    dependencies: session_needs,
  ),
  dependencies: session_needs,
)
