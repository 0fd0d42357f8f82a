# SDL comes configured for Windows, so its files need only be listed.
folders = [
  '.', 'atomic', 'audio', 'audio/directsound', 'audio/disk', 'audio/dummy', 'audio/wasapi',
  'audio/winmm', 'core/windows', 'cpuinfo', 'events', 'file', 'libm', 'loadso/windows', 'locale',
  'locale/windows', 'render', 'render/software', 'stdlib', 'thread', 'thread/windows', 'timer',
  'timer/windows', 'video', 'video/dummy', 'video/windows', 'video/yuv2rgb',
]
sources = ['../src/thread/generic/SDL_syscond.c']
foreach folder : folders
  sources += run_command('sh', '-c', 'echo ../src/$0/*.c', folder, check: true).stdout().split()
endforeach

libraries = []
foreach name : ['gdi32', 'imm32', 'ole32', 'oleaut32', 'setupapi', 'shell32', 'uuid', 'version', 'winmm']
  libraries += cc.find_library(name)
endforeach

sdl2_dep = declare_dependency(
  link_with: static_library(
    'SDL2', sources,
    include_directories: '../include',
    c_args: ['-w', '-DDECLSPEC=', '-include', meson.current_source_dir() / 'lean.h'],
    override_options: ['optimization=s'],
  ),
  include_directories: include_directories('../include'),
  compile_args: ['-DSDL_MAIN_HANDLED', '-DDECLSPEC='],
  dependencies: libraries,
)
