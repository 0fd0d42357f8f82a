search_test_dep = declare_dependency(
  link_with: static_library(
    'search_games', 'games.c', 'referee.c',
    include_directories: search_includes,
    dependencies: test_dep,
  ),
  include_directories: [search_includes, engine_includes],
  dependencies: [test_dep, engine_dep],
)
foreach name : ['position', 'proofs', 'play', 'threads', 'solver', 'method', 'renju']
  program = executable('test_search_' + name, 'test_' + name + '.c', dependencies: search_test_dep)
  suites = name == 'threads' ? ['search', 'threads'] : ['search']
  test('search_' + name, program, suite: suites, kwargs: unit_test)
endforeach

test(
  'search_tools', python,
  args: [files('test_tools.py'), tuner, search_speed, search_speed_plain],
  suite: 'search',
  kwargs: unit_test,
)
