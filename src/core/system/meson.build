system_sources = files('path.c', 'string.c')
if is_windows
  system_sources += files(
    'windows/console.c', 'windows/files.c', 'windows/folders.c', 'windows/iconv.c',
    'windows/interruptions.c', 'windows/process.c', 'windows/thread.c', 'windows/waker.c',
    'windows/wide.c', 'stop.c',
  )
  # The converter is part of this layer there, so only its header has to be found.
  iconv_dep = declare_dependency(include_directories: 'windows/include')
  meson.override_dependency('iconv', iconv_dep)
else
  system_sources += files('posix/files.c', 'posix/folders.c', 'posix/process.c', 'posix/thread.c')
  system_sources += is_web ? files('web/environment.c') : files(
    'posix/environment.c', 'posix/signals.c', 'posix/tty.c', 'posix/waker.c', 'stop.c',
  )
  iconv_dep = dependency('iconv')
endif
