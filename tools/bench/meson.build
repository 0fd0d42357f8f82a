# `meson test --benchmark --suite window --verbose`. The peer is measured too if it is installed.
peer = find_program('sgt-unruly', dirs: '/usr/games', required: false)
foreach name, peers : {'weigh': peer.found() ? [peer.full_path()] : [], 'latency': []}
  benchmark(
    name, python,
    args: ['-B', files(name + '.py'), tictactoe, peers],
    suite: 'window',
    timeout: 600,
  )
endforeach
