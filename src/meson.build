# One static library a layer, bottom first: a layer can link only what stands above it here.
subdir('core')
subdir('engine')
if not is_web
  subdir('protocol')
endif
if not has_frontends
  subdir_done()
endif
subdir('record')
subdir('room')
subdir('store')
subdir('coach')
subdir('session')
subdir('ui')
subdir('web')
if is_web
  subdir_done()
endif
subdir('net')
subdir('server')
subdir('terminal')
subdir('window')
subdir('cli')
