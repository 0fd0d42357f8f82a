default_grid = configure_file(
  input: 'default_grid.h.in',
  output: 'default_grid.h',
  configuration: {'CODES': ' '.join(import('fs').read('grid.txt').split())},
)
terminal_needs = [session_dep, cjson_dep]
terminal_dep = declare_dependency(
  link_with: static_library(
    'terminal',
    files(
      'analysis.c', 'coaching.c', 'codepage.c', 'commands.c', 'console.c', 'grid.c', 'json.c',
      'marks.c', 'picture.c', 'report.c', 'setup.c', 'terminal.c',
    ),
    dependencies: terminal_needs,
  ),
  dependencies: terminal_needs,
)
