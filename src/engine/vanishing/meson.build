engine_sources += files('vanishing.c')
