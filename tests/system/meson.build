test(
  'system', executable('test_system', 'test_system.c', dependencies: [test_dep, iconv_dep]),
  suite: ['system', 'threads'], kwargs: unit_test,
)
# Owners, symbolic links, FIFOs and signals are POSIX's.
if not is_windows
  test(
    'posix', executable('test_posix', 'test_posix.c', dependencies: test_dep),
    suite: 'system', kwargs: unit_test,
  )
else
  test('posix', skip, args: 'test_posix.c', suite: 'system', kwargs: unit_test)
  test(
    'windows', executable('test_windows', 'windows/test_windows.c', dependencies: test_dep),
    suite: 'system', kwargs: unit_test,
  )
endif
