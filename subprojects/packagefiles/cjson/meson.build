project(
  'cjson', 'c',
  version: '1.7.19',
  license: 'MIT',
  default_options: ['warning_level=0', 'werror=false'],
)

cjson_dep = declare_dependency(
  link_with: static_library('cjson', 'cJSON.c', c_args: '-DCJSON_HIDE_SYMBOLS'),
  include_directories: include_directories('.'),
  compile_args: '-DCJSON_HIDE_SYMBOLS',
)
