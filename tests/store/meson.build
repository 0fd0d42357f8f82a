store_test_dep = declare_dependency(
  link_with: static_library('scratch', 'scratch.c', 'disk.c', dependencies: [test_dep, store_dep]),
  dependencies: [test_dep, store_dep],
)
store_tests = [
  'store', 'two_copies', 'replica', 'backup', 'faults', 'disk', 'sgf', 'psq', 'gamefile', 'tree',
  'clocks', 'reviews',
]
if not is_windows
  # It changes user, and uses limits on size, links and FIFOs.
  store_tests += 'permissions'
else
  test('permissions', skip, args: 'test_permissions.c', suite: 'store', kwargs: unit_test)
endif
foreach name : store_tests
  program = executable('test_' + name, 'test_' + name + '.c', dependencies: store_test_dep)
  test(name, program, suite: 'store', kwargs: unit_test)
endforeach
foreach name : ['program', 'records', 'trees']
  test(name, python, args: files('test_@0@.py'.format(name)), suite: 'store', kwargs: unit_test)
endforeach
