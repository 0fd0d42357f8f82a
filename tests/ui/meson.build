harness = static_library('ui_harness', 'harness.c', dependencies: [test_dep, ui_dep])
foreach name : ['setup', 'play', 'games', 'coaching', 'study', 'keeping', 'looks', 'random_input',
                'preferences', 'playing_on', 'daily', 'lists', 'phone', 'family', 'browser']
  program = executable(
    'test_' + name, 'test_' + name + '.c',
    include_directories: ui_private_includes,
    link_with: harness,
    dependencies: [test_dep, ui_dep],
  )
  # The random run is the longest test of all, so it starts first.
  test('screens_' + name, program, suite: 'ui', priority: 1, kwargs: unit_test)
endforeach
