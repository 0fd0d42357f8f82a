store_needs = [engine_dep, sqlite_dep]
store_dep = declare_dependency(
  link_with: static_library(
    'store',
    files(
      'database.c', 'history.c', 'record.c', 'save.c', 'schema.c', 'scores.c', 'sql.c', 'store.c',
    ),
    dependencies: store_needs,
  ),
  dependencies: store_needs,
)
