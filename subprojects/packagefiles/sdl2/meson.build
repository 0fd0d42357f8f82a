project(
  'sdl2', 'c',
  version: '2.26.5',
  license: 'Zlib',
  default_options: ['warning_level=0', 'werror=false', 'c_std=gnu11'],
)

cc = meson.get_compiler('c')
if host_machine.system() == 'windows'
  subdir('for-windows')
  subdir_done()
endif

# SDL's own CMake files know which video and audio drivers a machine can build, so they do the work.
cmake = find_program('cmake')
cmake_folder = meson.current_build_dir() / 'cmake'

run_command(
  cmake, '-S', meson.current_source_dir(), '-B', cmake_folder, '-G', 'Ninja',
  '-DCMAKE_BUILD_TYPE=Release', '-DCMAKE_ARCHIVE_OUTPUT_DIRECTORY=' + meson.current_build_dir(),
  '-DSDL_SHARED=OFF', '-DSDL_STATIC=ON', '-DSDL_STATIC_PIC=ON', '-DSDL_TEST=OFF',
  check: true,
)
# The headers are gathered now, so that no compilation has to wait for the library.
run_command(cmake, '--build', cmake_folder, '--target', 'sdl_headers_copy', check: true)

archive = custom_target(
  output: 'libSDL2.a',
  command: [cmake, '--build', cmake_folder, '--target', 'SDL2-static'],
  console: true,
)

sdl2_dep = declare_dependency(
  link_with: archive,
  compile_args: [
    '-isystem' + cmake_folder / 'include',
    '-isystem' + cmake_folder / 'include-config-release',
  ],
  dependencies: [dependency('threads'), dependency('dl'), cc.find_library('m', required: false)],
)
