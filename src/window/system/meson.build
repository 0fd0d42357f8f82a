# One file for each header here.
window_sources += files('library.c')
dbus_dep = dependency(is_windows or is_macos ? '' : 'dbus-1', required: false, include_type: 'system')
xlib_dep = dependency(is_windows or is_macos ? '' : 'x11', required: false, include_type: 'system')
if is_windows
  window_sources += files(
    'appearance_windows.c', 'desktop_sdl.c', 'fonts_windows.c', 'voice_windows.c',
  )
  foreach name : ['comctl32', 'dwmapi', 'dwrite', 'ole32', 'sapi']
    window_needs += cc.find_library(name)
  endforeach
else
  has_x11 = xlib_dep.found() and (
    sdl_dep.type_name() == 'internal'
    or cc.has_header_symbol('SDL_config.h', 'SDL_VIDEO_DRIVER_X11', dependencies: sdl_dep)
  )
  window_sources += files(
    dbus_dep.found() ? 'appearance_portal.c' : 'appearance_unknown.c',
    has_x11 ? 'desktop_x11.c' : 'desktop_sdl.c',
    'fonts_fontconfig.c',
    'voice_speechd.c',
  )
  window_needs += [dependency('fontconfig', include_type: 'system'), dbus_dep, xlib_dep]
endif
