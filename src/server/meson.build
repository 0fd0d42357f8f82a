websockets_dep = dependency('libwebsockets', version: '>= 4.1.6', include_type: 'system')
# Without libev the server calls poll(). A libwebsockets that lacks it would ignore the request.
ev_dep = dependency('', required: false)
if not is_windows and cc.has_header_symbol('lws_config.h', 'LWS_WITH_LIBEV', dependencies: websockets_dep)
  ev_dep = cc.find_library('ev', has_headers: 'ev.h', required: false)
endif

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
      ev_dep.found() ? 'system/reactor_libev.c' : 'system/reactor_none.c',
    ),
    dependencies: server_needs,
  ),
  dependencies: server_needs,
)
