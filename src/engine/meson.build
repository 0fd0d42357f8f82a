engine_needs = [core_dep]
engine_dep = declare_dependency(
  link_with: static_library(
    'engine',
    files('classic.c', 'engine.c', 'level.c', 'verdict.c'),
    dependencies: engine_needs,
  ),
  dependencies: engine_needs,
)
