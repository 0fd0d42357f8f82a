store_needs = [record_dep, sqlite_dep, iconv_dep]
store_dep = declare_dependency(
  link_with: static_library(
    'store',
    files(
      'edit.c', 'tree.c',
      'backup/backup.c', 'backup/image.c', 'backup/merge.c',
      'database/database.c', 'database/journal.c', 'database/listing.c', 'database/puzzles.c',
      'database/queue.c', 'database/replica.c', 'database/row.c', 'database/schema.c',
      'database/scores.c', 'database/seats.c', 'database/sql.c', 'database/store.c',
      'database/reviews.c', 'database/rooms.c',
      'file/charset.c', 'file/gamefile.c', 'file/psq.c', 'file/reading.c',
      'file/rule_names.c', 'file/sgf.c', 'file/sgf_clock.c', 'file/sgf_info.c', 'file/sgf_syntax.c',
      is_web ? 'system/converter_web.c' : 'system/converter_iconv.c',
      is_windows ? 'system/regular_windows.c' : 'system/regular_posix.c',
    ),
    dependencies: store_needs,
  ),
  dependencies: store_needs,
)
