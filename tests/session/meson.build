needs = [session_dep, test_dep]
sitting = static_library('sitting', 'sitting.c', dependencies: needs)
foreach name : ['coaching', 'keeping', 'matches', 'session', 'study', 'swap2']
  program = executable('test_' + name, 'test_@0@.c'.format(name), link_with: sitting,
                       dependencies: needs)
  test(name, program, suite: ['session', 'threads'], kwargs: unit_test)
endforeach
