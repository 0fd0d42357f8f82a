# What every test needs. A C test is `test(name, executable(...), kwargs: unit_test)`, and a
# Python one is `test(name, python, args: files(...), kwargs: unit_test)`.
test_dep = declare_dependency(
  link_with: static_library(
    'support', 'support.c', 'system/folders.c', dependencies: [core_dep, cmocka_dep],
  ),
  sources: resources,
  include_directories: include_directories('.'),
  dependencies: [core_dep, cmocka_dep],
)
# A test that cannot run on this system is `test(name, skip, args: what, kwargs: unit_test)`.
skip = find_program('skip.py')
# Wine shows the machine's own files on this drive.
drive = is_windows and meson.is_cross_build() ? 'Z:' : ''
test_env = {
  'TICTACTOE': tictactoe.full_path(),
  'TICTACTOE_SERVER': tictactoe_server.full_path(),
  'PBRAIN': pbrain.full_path(),
  'SOURCE_ROOT': drive + meson.project_source_root(),
  'TRANSLATIONS': drive + meson.project_build_root() / 'po',
  'XDG_DATA_HOME': meson.current_build_dir() / 'scratch',
  'LANGUAGE': 'en',
  'PYTHONPATH': meson.current_source_dir(),
  'PYTHONDONTWRITEBYTECODE': '1',
}
unit_test = {
  'protocol': 'tap',
  'timeout': 1200,
  'env': test_env,
  'depends': [tictactoe, tictactoe_connect, tictactoe_server, pbrain, catalogues],
}
