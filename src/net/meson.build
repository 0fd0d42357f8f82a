net_needs = [room_dep]
if is_windows
  net_needs += [cc.find_library('iphlpapi'), cc.find_library('ws2_32')]
endif
net_dep = declare_dependency(
  link_with: static_library(
    'net',
    # A file calls only those in later rows.
    files(
      'net.c',
      'connector.c', 'hosting.c',
      'companion.c', 'inbox.c', 'place.c',
      'frame.c', 'monitor.c',
    ),
    is_windows ? files('system/child_windows.c', 'system/interfaces_windows.c')
               : files('system/child_posix.c', 'system/interfaces_posix.c'),
    dependencies: net_needs,
  ),
  dependencies: net_needs,
)

# tictactoe-connect alone links libwebsockets, and with it TLS.
relay_dep = declare_dependency(
  sources: files(
    'relay/main.c', 'relay/websocket.c', 'relay/target.c',
    is_windows ? 'system/tls_windows.c' : 'system/tls_openssl.c',
  ),
  dependencies: [
    net_dep,
    dependency('libwebsockets', version: '>= 4.1.6', include_type: 'system'),
    is_windows ? cc.find_library('crypt32') : dependency('openssl', include_type: 'system'),
  ],
)
