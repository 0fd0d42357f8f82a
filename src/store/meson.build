store_needs = [core_dep, sqlite_dep, iconv_dep]
store_dep = declare_dependency(
  link_with: static_library(
    'store',
    files(
      'record.c', 'tree.c',
      'database/connection.c', 'database/database.c', 'database/history.c', 'database/row.c',
      'database/save.c', 'database/schema.c', 'database/scores.c', 'database/sql.c',
      'database/store.c', 'database/values.c', 'database/waiting.c',
      'file/charset.c', 'file/psq.c', 'file/read.c', 'file/reading.c', 'file/sgf_draft.c',
      'file/sgf_info.c', 'file/sgf_nodes.c', 'file/sgf_read.c', 'file/sgf_rules.c',
      'file/sgf_scanner.c', 'file/sgf_write.c', 'file/write.c',
    ),
    dependencies: store_needs,
  ),
  dependencies: store_needs,
)
