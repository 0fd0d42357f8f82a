ui_sources = files(
  'app.c', 'exchange.c', 'folder.c', 'growth.c', 'lineup.c', 'narrator.c', 'phrases.c',
  'preferences.c', 'scene.c', 'start.c', 'ui.c',
  'kit/button.c', 'kit/draw.c', 'kit/editor.c', 'kit/field.c', 'kit/geometry.c', 'kit/gui.c',
  'kit/label.c', 'kit/list.c', 'kit/page.c', 'kit/scroll.c', 'kit/theme.c',
  'board/arena.c', 'board/board_view.c', 'board/graph.c', 'board/grid.c', 'board/move_list.c',
  'board/scoreboard.c', 'board/values_view.c',
  'screens/board_picker.c', 'screens/chooser.c', 'screens/confirm.c', 'screens/help.c',
  'screens/history.c', 'screens/menu.c', 'screens/play.c', 'screens/play_actions.c',
  'screens/play_input.c', 'screens/play_panel.c', 'screens/puzzles.c', 'screens/review.c',
  'screens/scores.c', 'screens/settings.c', 'screens/setup.c', 'screens/splash.c',
)
ui_private_includes = include_directories('.')
ui_dep = declare_dependency(
  link_with: static_library('ui', ui_sources, dependencies: session_dep),
  dependencies: session_dep,
)
