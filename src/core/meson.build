subdir('system')
core_needs = [utf8proc_dep, intl_dep, threads_dep, math_dep]
core_dep = declare_dependency(
  link_with: static_library(
    'core',
    files(
      'board.c', 'cell.c', 'level.c', 'name.c', 'number.c', 'position.c', 'random.c', 'reader.c', 'rules.c',
      'text.c',
    ),
    system_sources,
    include_directories: includes,
    dependencies: core_needs,
  ),
  include_directories: includes,
  dependencies: core_needs,
)
