project(
  'harfbuzz', 'cpp',
  version: '6.0.0',
  license: 'MIT',
  default_options: ['warning_level=0', 'werror=false', 'cpp_std=c++11', 'cpp_eh=none', 'cpp_rtti=false'],
)

freetype = dependency('freetype2')
harfbuzz_dep = declare_dependency(
  link_with: static_library(
    'harfbuzz', 'src/harfbuzz.cc',
    cpp_args: ['-w', '-fno-threadsafe-statics', '-DHAVE_FREETYPE', '-DHB_MINI', '-DHB_NO_MT'],
    dependencies: freetype,
    override_options: ['optimization=s'],
  ),
  include_directories: include_directories('src'),
  dependencies: freetype,
)
