ui_sources = files('scene.c')
ui_dep = declare_dependency(
  link_with: static_library('ui', ui_sources, dependencies: session_dep),
  dependencies: session_dep,
)
