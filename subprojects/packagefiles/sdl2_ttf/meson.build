project(
  'sdl2_ttf', 'c',
  version: '2.20.1',
  license: 'Zlib',
  meson_version: '>= 1.0.0',
  default_options: ['warning_level=0', 'werror=false'],
)

needs = [dependency('sdl2'), dependency('freetype2'), dependency('harfbuzz')]
sdl2_ttf_dep = declare_dependency(
  link_with: static_library(
    'SDL2_ttf', 'SDL_ttf.c', c_args: '-DTTF_USE_HARFBUZZ=1', dependencies: needs,
  ),
  include_directories: include_directories('.'),
  dependencies: needs,
)
