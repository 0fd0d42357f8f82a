# promised.c fails to compile or to link if anything released has changed or gone.
test(
  'released',
  executable(
    'test_released', 'test_released.c', 'promised.c',
    dependencies: [test_dep, cli_dep, protocol_dep],
  ),
  suite: 'released',
  kwargs: unit_test,
)
