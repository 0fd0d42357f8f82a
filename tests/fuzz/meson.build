# As a test, each target makes a short, seeded run. For a long one:
#   build/tests/fuzz/fuzz_sgf -max_total_time=600 -seed_inputs=tests/fuzz/seeds/sgf.txt
fuzz_targets = {
  'cell': {},
  'name': {},
  'position': {
    'seeds': ['position', 'diagram', 'drawing', 'table', 'array', 'record', 'copy', 'link', 'element'],
  },
  'sgf': {'priority': 1},
  'psq': {},
  'invitation': {'needs': room_dep, 'runs': 10000},
  'request': {'needs': room_dep, 'seeds': ['hello', 'play', 'choose', 'propose'], 'runs': 20000},
  'reply': {'needs': room_dep, 'seeds': ['waiting', 'playing', 'over', 'refused'], 'runs': 20000},
  'grid': {'needs': terminal_dep, 'seeds': ['../../../src/terminal/grid']},
  # Its stand-in for the engine is linked first, so the real one stays out.
  'protocol': {'needs': protocol_dep, 'runs': 5000, 'priority': 2},
}
foreach name, target : fuzz_targets
  program = executable(
    'fuzz_' + name, 'fuzz_' + name + '.c', 'fuzz.c',
    c_args: '-UNDEBUG',
    link_args: '-fsanitize=fuzzer',
    dependencies: [store_dep, target.get('needs', [])],
  )
  seeds = []
  foreach seed : target.get('seeds', [name])
    seeds += meson.current_source_dir() / 'seeds' / seed + '.txt'
  endforeach
  test(
    name, program,
    args: [
      '-seed=1', '-runs=@0@'.format(target.get('runs', 30000)),
      '-seed_inputs=' + ','.join(seeds),
      # Compared values include addresses, which differ from run to run. Mutations that borrowed
      # them would make the run unrepeatable, in spite of its seed.
      '-use_cmp=0', '-use_memmem=0',
      # A crash would otherwise exit with 77, which Meson takes for a skipped test.
      '-error_exitcode=1',
    ],
    suite: 'fuzz',
    timeout: 600,
    # The slowest start first, so that no processor is left idle at the end.
    priority: target.get('priority', 0),
  )
endforeach
