foreach name : ['painter', 'text', 'events', 'sound']
  program = executable(
    'test_' + name, 'test_' + name + '.c', 'picture.c',
    include_directories: window_private_includes,
    dependencies: [test_dep, window_dep],
  )
  test(name, program, suite: name == 'sound' ? ['window', 'threads'] : 'window', kwargs: unit_test)
endforeach

private_bus = find_program('dbus-run-session', required: false)
if dbus_dep.found() and private_bus.found()
  program = executable(
    'test_appearance', 'test_appearance.c',
    include_directories: window_private_includes,
    dependencies: [test_dep, window_dep],
  )
  test('appearance', private_bus, args: ['--', program], suite: 'window', kwargs: unit_test)
else
  test('appearance', skip, args: 'test_appearance.c without D-Bus', suite: 'window',
       kwargs: unit_test)
endif

foreach name : ['games', 'desktop', 'language', 'wayland']
  test(name, python, args: files('test_' + name + '.py'), suite: 'window', kwargs: unit_test)
endforeach
