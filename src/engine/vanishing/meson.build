engine_sources += files('endings.c', 'vanishing.c')
