project(
  'tictactoe', 'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c17', 'warning_level=3', 'buildtype=release', 'b_ndebug=if-release'],
)

app_id = 'org.tictactoe.TicTacToe'
i18n = import('i18n')
python = find_program('python3')
cc = meson.get_compiler('c')
is_windows = host_machine.system() == 'windows'
is_macos = host_machine.system() == 'darwin'
is_web = host_machine.system() == 'emscripten'
has_frontends = get_option('frontends')
add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  cc.get_supported_arguments(
    '-Wconversion', '-Wno-sign-conversion', '-Wshadow', '-Wstrict-prototypes',
    '-Wmissing-prototypes', '-Wcast-qual', '-Wwrite-strings', '-Wvla', '-Wundef',
    '-Wformat-security', '-Wimplicit-fallthrough', '-Wdocumentation',
  ),
  language: 'c',
)
# Fused multiply-adds round differently, and today's puzzle must be the same on every processor.
add_project_arguments(cc.get_supported_arguments('-ffp-contract=off'), language: 'c')
if is_macos
  # _XOPEN_SOURCE alone would hide what macOS adds to POSIX.
  add_project_arguments('-D_DARWIN_C_SOURCE', language: 'c')
elif is_windows
  # The main thread gets as much stack as on Linux. The compiler cannot align a stack beyond 16
  # bytes there, so wide vectors must be moved as if they were unaligned.
  add_project_link_arguments('-Wl,--stack,8388608', language: 'c')
  add_project_arguments(cc.get_supported_arguments('-Wa,-muse-unaligned-vector-move'), language: 'c')
endif
if get_option('fuzz')
  # The fuzzers steer by the coverage of the libraries under them.
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
  add_project_link_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

configure_file(
  output: 'config.h',
  configuration: {
    'TTT_VERSION': '"@0@"'.format(meson.project_version()),
    'TTT_TEXT_DOMAIN': '"@0@"'.format(meson.project_name()),
    'TTT_LOCALE_FOLDER': '"@0@"'.format(get_option('prefix') / get_option('localedir')),
    'TTT_PAGE_FOLDER': '"@0@"'.format(get_option('prefix') / get_option('datadir') / 'tictactoe/web'),
    'TTT_APP_ID': '"@0@"'.format(app_id),
  },
)
includes = include_directories('.', 'include')

math_dep = cc.find_library('m', required: false)
threads_dep = dependency(is_web ? '' : 'threads', required: not is_web)
if is_windows
  intl_dep = subproject('gettext').get_variable('gettext_dep').as_system()
else
  intl_dep = dependency('intl')
endif
utf8proc_dep = dependency('libutf8proc', version: '>= 2.5.0', include_type: 'system')
if has_frontends
  sqlite_dep = dependency('sqlite3', version: '>= 3.36.0', include_type: 'system')
  cjson_dep = dependency('libcjson', version: '>= 1.7.13', include_type: 'system')
  # It is small, and each shared library that the window loads slows its start.
  qrcodegen_dep = dependency('qrcodegen', static: true, include_type: 'system')
  subdir('po')
endif
if has_frontends and not is_web
  sdl_dep = dependency('sdl2', version: '>= 2.0.22', include_type: 'system')
  sdl_ttf_dep = dependency('SDL2_ttf', version: '>= 2.20.0', include_type: 'system')
  harfbuzz_dep = dependency('harfbuzz', version: '>= 2.3.1', include_type: 'system')
  subdir('fonts')
endif
resources = []
if is_windows
  subdir('data/windows')
endif
subdir('src')
if is_web
  subdir('tools/web')
  subdir_done()
endif

pbrain = executable(
  'pbrain-tictactoe', 'src/pbrain.c', resources, dependencies: protocol_dep, install: true,
)
if not has_frontends
  subdir_done()
endif

tictactoe_connect = executable(
  'tictactoe-connect', resources, dependencies: relay_dep, install: true,
)
tictactoe = executable(
  'tictactoe', 'src/main.c', resources,
  dependencies: cli_dep, win_subsystem: 'windows', install: true,
)
tictactoe_server = executable(
  'tictactoe-server', 'src/server.c', resources, dependencies: server_dep, install: true,
)
if is_windows
  executable(
    'tictactoe-console', 'src/cli/system/console_launcher.c', resources, install: true,
  )
else
  subdir('data')
endif
subdir('tools')
cmocka_dep = dependency('cmocka', required: get_option('tests'), include_type: 'system')
if cmocka_dep.found()
  subdir('tests')
endif
