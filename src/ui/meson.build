ui_sources = files(
  'app.c', 'card.c', 'exchange.c', 'folder.c', 'lineup.c', 'phrases.c', 'preferences.c', 'scene.c',
  'start.c', 'ui.c',
  'kit/controls.c', 'kit/draw.c', 'kit/field.c', 'kit/geometry.c', 'kit/gui.c', 'kit/label.c',
  'kit/page.c', 'kit/scroll.c', 'kit/theme.c',
  'board/board_input.c', 'board/board_layout.c', 'board/board_view.c', 'board/cells.c',
  'board/evaluation.c', 'board/move_list.c', 'board/note.c', 'board/presets.c',
  'board/scoreboard.c', 'board/shown_win.c',
  'board/games/classic.c', 'board/games/gravity.c', 'board/games/misere.c', 'board/games/renju.c',
  'board/games/ultimate.c', 'board/games/vanishing.c',
  'screens/chooser.c', 'screens/confirm.c', 'screens/game_cards.c', 'screens/help.c',
  'screens/history.c', 'screens/menu.c', 'screens/more.c', 'screens/play.c',
  'screens/play_actions.c', 'screens/play_cards.c', 'screens/play_input.c', 'screens/play_panel.c',
  'screens/puzzles.c', 'screens/review.c', 'screens/review_actions.c', 'screens/review_forms.c',
  'screens/review_panel.c', 'screens/review_words.c', 'screens/scores.c', 'screens/settings.c',
  'screens/setup.c', 'screens/setup_form.c', 'screens/splash.c',
)

ui_private_includes = include_directories('.')
ui_dep = declare_dependency(
  link_with: static_library('ui', ui_sources, dependencies: session_dep),
  dependencies: session_dep,
)
