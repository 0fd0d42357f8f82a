store_needs = [engine_dep, sqlite_dep, dependency('iconv')]
store_dep = declare_dependency(
  link_with: static_library(
    'store',
    files(
      'connection.c', 'database.c', 'history.c', 'record.c', 'save.c', 'schema.c', 'scores.c',
      'sql.c', 'store.c',
      'file/charset.c', 'file/gamefile.c', 'file/psq.c', 'file/sgf_properties.c',
      'file/sgf_tree.c', 'file/sgf_write.c', 'file/transcript.c',
    ),
    dependencies: store_needs,
  ),
  dependencies: store_needs,
)
