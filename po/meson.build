# Compiles and installs the catalogues named in LINGUAS. scripts/translations keeps them up to date.
catalogues = i18n.gettext(meson.project_name())[0]
