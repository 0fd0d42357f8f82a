project(
  'tictactoe', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c17', 'warning_level=3', 'buildtype=release'],
)

app_id = 'org.tictactoe.TicTacToe'
i18n = import('i18n')
python = find_program('python3')
cc = meson.get_compiler('c')
is_windows = host_machine.system() == 'windows'
is_macos = host_machine.system() == 'darwin'
add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  cc.get_supported_arguments(
    '-Wconversion', '-Wno-sign-conversion', '-Wshadow', '-Wstrict-prototypes',
    '-Wmissing-prototypes', '-Wcast-qual', '-Wwrite-strings', '-Wvla', '-Wundef',
    '-Wformat-security', '-Wimplicit-fallthrough', '-Wdocumentation',
  ),
  language: 'c',
)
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
    'TTT_APP_ID': '"@0@"'.format(app_id),
  },
)
includes = include_directories('.', 'include')

math_dep = cc.find_library('m', required: false)
threads_dep = dependency('threads')
intl_dep = dependency('intl')
iconv_dep = dependency('iconv')
utf8proc_dep = dependency('libutf8proc', include_type: 'system')
sqlite_dep = dependency('sqlite3', include_type: 'system')
cjson_dep = dependency('libcjson', include_type: 'system')
fontconfig_dep = dependency('fontconfig', include_type: 'system')
sdl_dep = dependency('sdl2', include_type: 'system')
sdl_ttf_dep = dependency('SDL2_ttf', include_type: 'system')
cmocka_dep = dependency('cmocka', required: get_option('tests'), include_type: 'system')

subdir('fonts')
subdir('po')
subdir('src')
subdir('data')

tictactoe = executable('tictactoe', 'src/main.c', dependencies: cli_dep, install: true)
pbrain = executable(
  'pbrain-tictactoe', 'src/pbrain.c', dependencies: protocol_dep, install: true,
)

subdir('tools')
if cmocka_dep.found()
  subdir('tests')
endif
