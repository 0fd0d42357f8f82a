# The page itself is tested in a browser, by scripts/test-web.
program = executable(
  'test_keys', 'test_keys.c',
  include_directories: web_private_includes,
  link_with: web_library,
  dependencies: [test_dep, ui_dep],
)
test('browser_keys', program, suite: 'web', kwargs: unit_test)
