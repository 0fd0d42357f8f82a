needs = [coach_dep, test_dep]
checks = static_library('coach_checks', 'claims.c', 'oracle.c', dependencies: needs)
foreach name : ['hint', 'puzzle', 'review']
  program = executable('test_' + name, 'test_@0@.c'.format(name), link_with: checks,
                       dependencies: needs)
  test(name, program, suite: 'coach', kwargs: unit_test)
endforeach
