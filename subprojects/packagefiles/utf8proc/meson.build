project(
  'utf8proc', 'c',
  version: '2.8.0',
  license: 'MIT',
  default_options: ['warning_level=0', 'werror=false'],
)

utf8proc_dep = declare_dependency(
  link_with: static_library('utf8proc', 'utf8proc.c', c_args: '-DUTF8PROC_STATIC'),
  include_directories: include_directories('.'),
  compile_args: '-DUTF8PROC_STATIC',
)
