coach_checks = static_library('coach_checks', 'claims.c', 'oracle.c', dependencies: [coach_dep, test_dep])
foreach name : ['hint', 'puzzle', 'review']
  program = executable(
    'test_' + name, 'test_' + name + '.c', link_with: coach_checks, dependencies: [coach_dep, test_dep],
  )
  test(name, program, suite: 'coach', kwargs: unit_test)
endforeach
