project(
  'sqlite', 'c',
  version: '3.40.1',
  license: 'blessing',
  default_options: ['warning_level=0', 'werror=false'],
)

is_web = host_machine.system() == 'emscripten'
# A page has one thread and no shared memory, and every byte of it is downloaded.
web_options = [
  '-Oz', '-DSQLITE_THREADSAFE=0', '-DSQLITE_OMIT_WAL', '-DSQLITE_TEMP_STORE=3', '-DSQLITE_NO_SYNC',
  '-DSQLITE_DEFAULT_LOCKING_MODE=1', '-DSQLITE_DEFAULT_MEMSTATUS=0', '-DSQLITE_OMIT_DEPRECATED',
  '-DSQLITE_OMIT_COMPILEOPTION_DIAGS', '-DSQLITE_OMIT_EXPLAIN',
  '-DSQLITE_OMIT_JSON', '-DSQLITE_OMIT_PROGRESS_CALLBACK', '-DSQLITE_OMIT_SHARED_CACHE',
  '-DSQLITE_OMIT_UTF16', '-DSQLITE_UNTESTABLE',
]
sqlite_dep = declare_dependency(
  link_with: static_library(
    'sqlite3', 'sqlite3.c',
    c_args: ['-w', '-std=gnu11', '-DSQLITE_OMIT_LOAD_EXTENSION', is_web ? web_options : []],
    override_options: ['optimization=s', 'c_std=none'],
  ),
  include_directories: include_directories('.'),
  dependencies: dependency(is_web ? '' : 'threads', required: not is_web),
)
