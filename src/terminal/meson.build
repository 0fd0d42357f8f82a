default_grid = configure_file(
  input: 'default_grid.h.in',
  output: 'default_grid.h',
  configuration: {'CODES': ' '.join(import('fs').read('grid.txt').split())},
)
libedit_dep = dependency('libedit', required: false, include_type: 'system')
terminal_needs = [session_dep, cjson_dep, utf8proc_dep, iconv_dep, libedit_dep, qrcodegen_dep]
terminal_dep = declare_dependency(
  link_with: static_library(
    'terminal',
    files(
      'commands.c', 'console.c', 'days.c', 'games.c', 'grid_file.c', 'json.c', 'lessons.c',
      'link.c', 'news.c', 'output.c', 'picture.c', 'report.c', 'rule_words.c', 'script.c',
      'setup.c', 'shell.c', 'study.c', 'terminal.c', 'visit.c',
      libedit_dep.found() ? 'system/editor_libedit.c' : 'system/editor_none.c',
    ),
    dependencies: terminal_needs,
  ),
  dependencies: terminal_needs,
)
