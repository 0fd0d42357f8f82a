engine_sources += files('alphabeta.c', 'generic.c', 'table.c', 'windows.c')
