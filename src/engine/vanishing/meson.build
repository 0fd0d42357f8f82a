engine_sources += files('tablebase.c', 'vanishing.c')
