needs = [room_dep, test_dep]
# A network and its servers in memory, for the tests of every layer above.
switchboard_dep = declare_dependency(
  link_with: static_library('switchboard', 'switchboard.c', 'shelf.c', dependencies: needs),
  include_directories: include_directories('.'),
  dependencies: needs,
)
fixtures = static_library('fixtures', 'fixtures.c', 'audit.c', dependencies: needs)
foreach name : ['client', 'hub', 'invitation', 'room', 'simulation', 'wire']
  program = executable('test_' + name, 'test_@0@.c'.format(name), link_with: fixtures,
                       dependencies: switchboard_dep)
  test(name, program, suite: 'room', kwargs: unit_test)
endforeach
