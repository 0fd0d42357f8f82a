foreach name : ['command', 'deployment', 'limits', 'rooms', 'site', 'storage']
  test(
    f'server_@name@', python,
    args: files(f'test_@name@.py'),
    suite: name == 'rooms' ? ['server', 'threads'] : 'server',
    kwargs: unit_test,
  )
endforeach
