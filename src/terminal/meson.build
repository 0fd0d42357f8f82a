default_grid = configure_file(
  input: 'default_grid.h.in',
  output: 'default_grid.h',
  configuration: {'CODES': ' '.join(import('fs').read('grid.txt').split())},
)
terminal_needs = [session_dep, cjson_dep, utf8proc_dep, iconv_dep]
editor = 'none'
if is_windows
  editor = 'windows'
elif cc.has_header('histedit.h')
  # Only libedit's header is needed here: the library is loaded at the first prompt, if it is there.
  editor = 'libedit'
  terminal_needs += dependency('dl')
endif
terminal_dep = declare_dependency(
  link_with: static_library(
    'terminal',
    files(
      'analysis.c', 'charset.c', 'coaching.c', 'codepage.c', 'commands.c', 'console.c', 'games.c',
      'grid.c', 'json.c', 'marks.c', 'output.c', 'picture.c', 'report.c', 'rule_words.c', 'setup.c',
      'sitting.c', 'study.c', 'study_analysis.c', 'study_setup.c', 'terminal.c',
      'system/editor_@0@.c'.format(editor),
    ),
    dependencies: terminal_needs,
  ),
  dependencies: terminal_needs,
)
