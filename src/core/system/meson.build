system_sources = files('path.c', 'string.c') + files(
  'posix/files.c', 'posix/folders.c', 'posix/process.c', 'posix/signals.c', 'posix/thread.c',
  'posix/tty.c',
)
