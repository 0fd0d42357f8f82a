subdir('support')
if is_windows
  subdir('windows')
  # The other Python tests start the programs as POSIX does, with its signals and terminals.
  python = skip
endif
subdir('system')
subdir('core')
subdir('engine')
subdir('search')
subdir('games')
subdir('ultimate')
subdir('record')
subdir('store')
subdir('coach')
subdir('room')
subdir('session')
subdir('ui')
subdir('net')
subdir('protocol')
subdir('terminal')
subdir('server')
subdir('cli')
subdir('window')
subdir('web')
if get_option('fuzz')
  subdir('fuzz')
endif
