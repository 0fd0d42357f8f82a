test('protocol', python, args: files('test_protocol.py'), suite: 'protocol', kwargs: unit_test)
