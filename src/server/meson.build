websockets_dep = dependency('libwebsockets', version: '>= 4.1.6', include_type: 'system')
# Without libev the server uses poll(), which is enough for some hundreds of rooms.
ev_dep = cc.find_library('ev', has_headers: 'ev.h', required: false)
uses_libev = ev_dep.found() and not is_windows

server_needs = [room_dep, store_dep, websockets_dep, ev_dep]
if is_windows
  server_needs += cc.find_library('ws2_32')
endif
server_dep = declare_dependency(
  link_with: static_library(
    'server',
    # A file calls only those in later rows.
    files(
      'server.c',
      'listener.c', 'lifeline.c', 'options.c',
      'channel.c', 'loop.c', 'site.c',
      'admission.c', 'archive.c', 'response.c',
      'system/sockets.c', 'system/file_age.c',
      is_windows ? 'system/process_windows.c' : 'system/process_posix.c',
      uses_libev ? 'system/reactor_libev.c' : 'system/reactor_none.c',
    ),
    dependencies: server_needs,
  ),
  dependencies: server_needs,
)
