test(
  'net_place',
  executable(
    'test_place', 'test_place.c',
    include_directories: include_directories('../../src/net'), dependencies: [net_dep, test_dep],
  ),
  suite: 'net', kwargs: unit_test,
)

net_driver = executable('net_driver', 'driver.c', resources, dependencies: net_dep)
# These find a program's children, and its sockets, in Linux's /proc.
foreach name : ['socket', 'hosting', 'namespaces']
  test(
    'net_' + name, host_machine.system() == 'linux' ? python : skip,
    args: files('test_@0@.py'.format(name)),
    suite: ['net', 'threads'],
    kwargs: unit_test + {
      'env': test_env + {'NET_DRIVER': net_driver.full_path()},
      'depends': [tictactoe, tictactoe_connect, tictactoe_server, net_driver],
    },
  )
endforeach
