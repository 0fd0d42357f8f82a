test(
  'protocol', python,
  args: files('test_protocol.py'),
  suite: ['protocol', 'threads'],
  kwargs: unit_test,
)
test(
  'yixin', python,
  args: files('test_yixin.py'),
  suite: ['protocol', 'threads'],
  kwargs: unit_test,
)
test(
  'info', executable('test_info', 'test_info.c', dependencies: [test_dep, protocol_dep]),
  suite: 'protocol',
  kwargs: unit_test,
)
