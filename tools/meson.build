# The optimiser of all three tuners.
descent_sources = files('descent.c')

subdir('engine')
subdir('proof')
subdir('gravity')
subdir('ultimate')
subdir('coach')
subdir('store')
subdir('bench')
subdir('web')
