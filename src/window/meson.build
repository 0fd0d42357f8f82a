window_needs = [ui_dep, sdl_dep, sdl_ttf_dep, harfbuzz_dep]
window_sources = files(
  'canvas.c', 'display.c', 'events.c', 'faces.c', 'painter.c', 'sound.c', 'speech.c',
  'task_queue.c', 'text_cache.c', 'window.c',
)
subdir('system')

window_dep = declare_dependency(
  link_with: static_library(
    'window', window_sources, embedded_fonts,
    dependencies: window_needs,
    # This lets the painter's square roots be single instructions.
    c_args: cc.get_supported_arguments('-fno-math-errno'),
  ),
  dependencies: window_needs,
)
window_private_includes = include_directories('.')
