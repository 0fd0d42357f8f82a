foreach name : ['board', 'games', 'notation', 'position']
  program = executable('test_' + name, 'test_' + name + '.c', dependencies: test_dep)
  test(name, program, suite: 'core', kwargs: unit_test)
endforeach
