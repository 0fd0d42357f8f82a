store_test_dep = declare_dependency(
  link_with: static_library('scratch', 'scratch.c', dependencies: [test_dep, store_dep]),
  dependencies: [test_dep, store_dep],
)
foreach name : ['store', 'two_copies', 'faults', 'sgf', 'psq', 'gamefile']
  program = executable('test_' + name, 'test_' + name + '.c', dependencies: store_test_dep)
  test(name, program, suite: 'store', kwargs: unit_test)
endforeach
test('program', python, args: files('test_program.py'), suite: 'store', kwargs: unit_test)
