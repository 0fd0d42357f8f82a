engine_sources += files('misere.c')
