subdir('engine')
subdir('proof')
subdir('store')
subdir('bench')
