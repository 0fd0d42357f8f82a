project(
  'sqlite', 'c',
  version: '3.40.1',
  license: 'blessing',
  default_options: ['warning_level=0', 'werror=false', 'c_std=gnu11'],
)

sqlite_dep = declare_dependency(
  link_with: static_library(
    'sqlite3', 'sqlite3.c',
    c_args: ['-w', '-DSQLITE_OMIT_LOAD_EXTENSION'],
    override_options: ['optimization=s'],
  ),
  include_directories: include_directories('.'),
  dependencies: dependency('threads'),
)
