# For Windows alone: HTTP/1 and WebSocket, as a server of files and as a client with TLS.
project(
  'libwebsockets', 'c',
  version: '4.3.5',
  license: 'MIT',
  default_options: ['warning_level=0', 'werror=false', 'c_std=gnu11'],
)

facts = configuration_data({
  'LWS_LIBRARY_VERSION': meson.project_version(),
  'LWS_LIBRARY_VERSION_MAJOR': 4, 'LWS_LIBRARY_VERSION_MINOR': 3, 'LWS_LIBRARY_VERSION_PATCH': 5,
  'LWS_LIBRARY_VERSION_PATCH_ELABORATED': 5, 'LWS_BUILD_HASH': 'debian', 'LWS_MAX_SMP': 1,
  'LWS_LOGGING_BITFIELD_CLEAR': 0, 'LWS_LOGGING_BITFIELD_SET': 0, 'LWS_OPENSSL_CLIENT_CERTS': '.',
  'CMAKE_INSTALL_PREFIX': '', 'LWS_INSTALL_LIB_DIR': '', 'LIB_SUFFIX': '',
})
foreach name : [
  # What is wanted.
  'CLIENT_HTTP_PROXYING', 'NO_DAEMONIZE', 'OPENSSL_SUPPORT', 'ROLE_H1', 'ROLE_RAW', 'ROLE_RAW_FILE',
  'ROLE_WS', 'SUPPRESS_DEPRECATED_API_WARNINGS', 'WITH_CLIENT', 'WITH_CUSTOM_HEADERS',
  'WITH_FILE_OPS', 'WITH_HTTP_UNCOMMON_HEADERS', 'WITH_IPV6', 'WITH_MBEDTLS', 'WITH_NETWORK',
  'WITH_POLL', 'WITH_SERVER', 'WITH_TLS', 'WITHOUT_EXTENSIONS',
  # What MinGW and Mbed TLS have.
  'HAS_INTPTR_T', 'HAVE__ATOI64', 'HAVE_ATOLL', 'HAVE_GETENV', 'HAVE_IN6ADDR_H', 'HAVE_INTTYPES_H',
  'HAVE_MALLOC_H', 'HAVE_STDINT_H', 'HAVE_STDLIB_H', 'HAVE_STRING_H', 'HAVE_SYS_STAT_H',
  'HAVE_SYS_TYPES_H', 'HAVE_UNISTD_H', 'MINGW_SUPPORT', 'HAVE_MBEDTLS_AUTH_KEY_ID',
  'HAVE_MBEDTLS_NET_SOCKETS', 'HAVE_mbedtls_net_init', 'HAVE_mbedtls_ssl_conf_alpn_protocols',
  'HAVE_mbedtls_ssl_get_alpn_protocol', 'HAVE_mbedtls_ssl_set_verify', 'HAVE_TLS_CLIENT_METHOD',
  'HAVE_MBEDTLS_SSL_NEW_SESSION_TICKET', 'HAVE_X509_VERIFY_PARAM_set1_host',
]
  facts.set('LWS_' + name, true)
endforeach
foreach header : ['lws_config.h', 'lws_config_private.h']
  configure_file(
    input: 'cmake' / header + '.in', output: header, configuration: facts, format: 'cmake',
  )
endforeach

sources = []
private = []
foreach folder, names : {
  'lib/core': ['alloc', 'buflist', 'context', 'libwebsockets', 'logs', 'lws_dll2', 'vfs'],
  'lib/core-net': [
    'adopt', 'close', 'dummy-callback', 'network', 'output', 'pollfd', 'service',
    'sorted-usec-list', 'vhost', 'wsi', 'wsi-timeout', 'client/client', 'client/connect',
    'client/connect2', 'client/connect3', 'client/connect4', 'client/sort-dns',
  ],
  'lib/event-libs': ['poll/poll'],
  'lib/misc': ['base64-decode', 'lws-ring', 'prng', 'sha-1'],
  'lib/plat/windows': [
    'windows-fds', 'windows-file', 'windows-init', 'windows-misc', 'windows-pipe',
    'windows-service', 'windows-sockets',
  ],
  'lib/roles': ['listen/ops-listen', 'pipe/ops-pipe', 'raw-file/ops-raw-file', 'raw-skt/ops-raw-skt'],
  'lib/roles/h1': ['ops-h1'],
  'lib/roles/http': ['date', 'header', 'parsers', 'client/client-http', 'server/server'],
  'lib/roles/ws': ['client-parser-ws', 'client-ws', 'ops-ws', 'server-ws'],
  'lib/system': ['system'],
  'lib/tls': [
    'tls', 'tls-client', 'tls-network', 'tls-server', 'mbedtls/mbedtls-client',
    'mbedtls/mbedtls-extensions', 'mbedtls/mbedtls-server', 'mbedtls/mbedtls-ssl',
    'mbedtls/mbedtls-tls', 'mbedtls/mbedtls-x509',
  ],
  'lib/tls/mbedtls/wrapper': [
    'library/ssl_cert', 'library/ssl_lib', 'library/ssl_methods', 'library/ssl_pkey',
    'library/ssl_stack', 'library/ssl_x509', 'platform/ssl_pm', 'platform/ssl_port',
  ],
  'win32port/win32helpers': ['gettimeofday'],
}
  private += folder
  foreach name : names
    sources += folder / name + '.c'
  endforeach
endforeach
private += ['lib/system/async-dns', 'lib/system/metrics']
foreach folder : ['.', 'internal', 'openssl', 'platform']
  private += 'lib/tls/mbedtls/wrapper/include' / folder
endforeach

mbedtls = subproject('mbedtls').get_variable('mbedtls_dep')
public = include_directories('.', 'include')
libwebsockets_dep = declare_dependency(
  link_with: static_library(
    'websockets', sources,
    include_directories: [public, private],
    c_args: ['-DLWS_BUILDING_STATIC', '-DMBEDTLS_ALLOW_PRIVATE_ACCESS='],
    c_pch: 'pch/common.h',
    dependencies: mbedtls,
    override_options: ['optimization=s'],
  ),
  include_directories: public,
  dependencies: [mbedtls, meson.get_compiler('c').find_library('iphlpapi')],
)
