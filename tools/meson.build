subdir('engine')
subdir('bench')
