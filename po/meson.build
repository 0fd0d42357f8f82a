# Compiles and installs the catalogues named in LINGUAS. scripts/translations keeps them up to date.
find_program('msgfmt') # Without it Meson would quietly leave the translations out.
catalogues = i18n.gettext(meson.project_name())[0]
# The window has them built in too, for its setting.
embedded_catalogues = custom_target(
  input: catalogues,
  output: 'translations.c',
  command: [python, files('embed_catalogues.py'), '@OUTPUT@', '@INPUT@'],
)
