session_needs = [coach_dep, room_dep, store_dep]
session_dep = declare_dependency(
  link_with: static_library(
    'session',
    # A file calls only those in later rows.
    files(
      'launch.c', 'exchange.c', 'online.c',
      'command.c', 'advance.c',
      'practice.c',
      'session.c',
      'review.c', 'situation.c',
      'room_view.c',
      'coaching.c', 'computer.c', 'exercise.c', 'preview.c', 'remote.c', 'study.c', 'survey.c',
      'habits.c', 'reviewing.c',
      'tally.c', is_web ? 'system/worker_web.c' : 'system/worker_thread.c',
      'jobs.c', 'timekeeper.c', 'variations.c', 'autosave.c', 'daily.c', 'ladder.c',
      'archive.c', 'fault.c', 'opening.c',
      'date.c',
    ),
    dependencies: session_needs,
  ),
  dependencies: session_needs,
)
