test('clock', executable('test_clock', 'test_clock.c', dependencies: [record_dep, test_dep]),
     suite: 'record', kwargs: unit_test)
