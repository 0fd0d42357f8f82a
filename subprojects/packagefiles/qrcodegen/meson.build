project(
  'qrcodegen', 'c',
  version: '1.8.0',
  license: 'MIT',
  default_options: ['warning_level=0', 'werror=false'],
)

qrcodegen_dep = declare_dependency(
  link_with: static_library('qrcodegen', 'c/qrcodegen.c'),
  include_directories: include_directories('c'),
)
