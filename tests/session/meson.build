needs = [session_dep, test_dep]
desk = static_library('desk', 'desk.c', dependencies: needs)
foreach name : [
  'clocks', 'coaching', 'daily', 'keeping', 'lessons', 'matches', 'online', 'practice', 'reviews',
  'session', 'study', 'swap2',
]
  program = executable('test_' + name, 'test_@0@.c'.format(name), link_with: desk,
                       dependencies: [needs, switchboard_dep])
  test(name, program, suite: ['session', 'threads'], kwargs: unit_test)
endforeach
