solved_positions = meson.current_source_dir() / 'solved-positions.txt'
oracle = static_library('oracle', 'oracle.c', dependencies: [test_dep, engine_dep])
foreach name : ['chance', 'classic', 'every_game', 'levels', 'play', 'proofs']
  program = executable(
    'test_' + name,
    'test_' + name + '.c',
    c_args: '-DSOLVED_POSITIONS="@0@"'.format(solved_positions),
    include_directories: engine_includes,
    link_with: oracle,
    dependencies: [test_dep, engine_dep],
  )
  test(name, program, suite: 'engine', kwargs: unit_test)
endforeach
