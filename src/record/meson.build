record_dep = declare_dependency(
  link_with: static_library(
    'record',
    # A file calls only those after it.
    files('timeline.c', 'series.c', 'record.c', 'clock.c'),
    dependencies: core_dep,
  ),
  dependencies: core_dep,
)
