# D-Bus tells the desktop's light or dark choice. Without it the choice is unknown, so light.
dbus_dep = dependency('dbus-1', required: false, include_type: 'system')
xlib_dep = dependency('x11', required: false, include_type: 'system')
window_needs = [ui_dep, sdl_dep, sdl_ttf_dep, fontconfig_dep, dbus_dep, xlib_dep]
# This lets the painter's square roots be single instructions.
window_flags = cc.get_supported_arguments('-fno-math-errno')
if xlib_dep.found()
  window_flags += '-DTTT_HAS_XLIB'
endif
window_sources = files(
  'canvas.c', 'damage.c', 'display.c', 'errands.c', 'events.c', 'faces.c', 'icon.c',
  'lettering.c', 'painter.c', 'runs.c', 'services.c', 'shapes.c', 'sound.c', 'speech.c',
  'surface.c', 'tones.c', 'window.c', 'x11.c',
  dbus_dep.found() ? 'appearance_portal.c' : 'appearance_unknown.c',
)
window_dep = declare_dependency(
  link_with: static_library(
    'window', window_sources, embedded_fonts,
    dependencies: window_needs, c_args: window_flags,
  ),
  dependencies: window_needs,
)
window_private_includes = include_directories('.')
