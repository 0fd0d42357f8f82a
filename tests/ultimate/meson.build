plain_ultimate = static_library('plain_ultimate', 'plain.c', dependencies: test_dep)
foreach name : ['position', 'endgames', 'limits']
  program = executable(
    'test_ultimate_' + name,
    'test_' + name + '.c',
    include_directories: ultimate_includes,
    link_with: plain_ultimate,
    dependencies: [test_dep, engine_dep],
  )
  test('ultimate_' + name, program, suite: 'ultimate', kwargs: unit_test)
endforeach
