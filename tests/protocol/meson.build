test(
  'protocol', python,
  args: files('test_protocol.py'),
  suite: ['protocol', 'threads'],
  kwargs: unit_test,
)
