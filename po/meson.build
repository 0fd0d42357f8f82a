# Compiles and installs the catalogues named in LINGUAS. scripts/translations keeps them up to date.
find_program('msgfmt') # Without it Meson would quietly leave the translations out.
catalogues = i18n.gettext(meson.project_name())[0]
