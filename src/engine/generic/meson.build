engine_sources += files('alphabeta.c', 'generic.c', 'position.c', 'transposition.c')
