# A TLS client, for libwebsockets on Windows.
project(
  'mbedtls', 'c',
  version: '3.6.6',
  license: 'Apache-2.0',
  default_options: ['warning_level=0', 'werror=false', 'c_std=gnu11'],
)

sources = []
foreach name : [
  'aes', 'aesni', 'asn1parse', 'asn1write', 'base64', 'bignum', 'bignum_core', 'chacha20',
  'chachapoly', 'cipher', 'cipher_wrap', 'constant_time', 'ctr_drbg', 'ecdh', 'ecdsa', 'ecp',
  'ecp_curves', 'entropy', 'entropy_poll', 'gcm', 'md', 'md5', 'net_sockets', 'oid', 'pem', 'pk',
  'pk_ecc', 'pk_wrap', 'pkparse', 'platform', 'platform_util', 'poly1305', 'rsa', 'rsa_alt_helpers',
  'sha1', 'sha256', 'sha512', 'ssl_ciphersuites', 'ssl_client', 'ssl_msg', 'ssl_tls',
  'ssl_tls12_client', 'x509', 'x509_crt',
]
  sources += 'library' / name + '.c'
endforeach

cc = meson.get_compiler('c')
configuration = '-DMBEDTLS_CONFIG_FILE=<tls_client_config.h>'
includes = include_directories('.', 'include')
mbedtls_dep = declare_dependency(
  link_with: static_library(
    'mbedtls', sources,
    include_directories: includes,
    c_args: configuration,
    override_options: ['optimization=s'],
  ),
  include_directories: includes,
  compile_args: configuration,
  dependencies: [cc.find_library('bcrypt'), cc.find_library('ws2_32')],
)
