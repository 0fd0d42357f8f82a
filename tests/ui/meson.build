needs = [test_dep, ui_dep, switchboard_dep]
harness = static_library('ui_harness', 'harness.c', 'party.c', dependencies: needs)
foreach name : ['setup', 'play', 'games', 'coaching', 'study', 'keeping', 'looks', 'random_input',
                'preferences', 'playing_on', 'daily', 'lists', 'phone', 'family', 'browser',
                'inviting', 'room', 'clocks', 'lessons']
  program = executable(
    'test_' + name, 'test_' + name + '.c',
    include_directories: ui_private_includes,
    link_with: harness,
    dependencies: needs,
  )
  # The random run is the longest test of all, so it starts first.
  test('screens_' + name, program, suite: 'ui', priority: 1, kwargs: unit_test)
endforeach
