sitting = static_library('sitting', 'sitting.c', dependencies: [session_dep, test_dep])
foreach name : ['coaching', 'keeping', 'session']
  program = executable(
    'test_' + name, 'test_' + name + '.c', link_with: sitting, dependencies: [session_dep, test_dep],
  )
  test(name, program, suite: ['session', 'threads'], kwargs: unit_test)
endforeach
