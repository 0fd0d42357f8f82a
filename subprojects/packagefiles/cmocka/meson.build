project(
  'cmocka', 'c',
  version: '1.1.5',
  license: 'Apache-2.0',
  default_options: ['warning_level=0', 'werror=false', 'c_std=gnu11'],
)

has = ['-DHAVE_INTTYPES_H', '-DHAVE_SIGNAL_H', '-DHAVE_STRINGS_H', '-DHAVE_MALLOC_H']
cmocka_dep = declare_dependency(
  link_with: static_library(
    'cmocka', 'src/cmocka.c', include_directories: 'include', c_args: ['-w', has],
  ),
  include_directories: include_directories('include'),
)
