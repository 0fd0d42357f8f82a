# One static library a layer, bottom first: a layer can link only what stands above it here.
subdir('core')
subdir('engine')
subdir('protocol')
if not has_frontends
  subdir_done()
endif
subdir('store')
subdir('coach')
subdir('session')
subdir('ui')
subdir('terminal')
subdir('window')
subdir('cli')
