plain_ultimate = static_library('plain_ultimate', 'plain.c', dependencies: test_dep)
foreach name : ['position', 'endgames', 'limits']
  program = executable(
    'test_ultimate_' + name,
    'test_' + name + '.c',
    include_directories: ultimate_includes,
    link_with: plain_ultimate,
    dependencies: [test_dep, engine_dep],
  )
  suites = name == 'limits' ? ['ultimate', 'threads'] : ['ultimate']
  test('ultimate_' + name, program, suite: suites, kwargs: unit_test)
endforeach

test(
  'ultimate_tools', python,
  args: [files('test_ultimate_tools.py'), ultimate_tuner, ultimate_bench],
  suite: 'ultimate',
  kwargs: unit_test,
)
