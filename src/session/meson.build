session_needs = [coach_dep, store_dep]
session_dep = declare_dependency(
  link_with: static_library(
    'session',
    # A file calls only those in later rows.
    files(
      'launch.c', 'exchange.c',
      'command.c',
      'session.c',
      'situation.c',
      'coaching.c', 'computer.c', 'exercise.c', 'preview.c', 'study.c',
      'tally.c', is_web ? 'system/worker_web.c' : 'system/worker_thread.c',
      'jobs.c', 'timeline.c', 'variations.c', 'autosave.c', 'daily.c', 'ladder.c',
      'date.c', 'series.c',
    ),
    dependencies: session_needs,
  ),
  dependencies: session_needs,
)
