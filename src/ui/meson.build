ui_sources = files(
  'app.c', 'damage.c', 'import_export.c', 'languages.c', 'lineup.c', 'online.c', 'place.c',
  'preferences.c', 'scene.c', 'sounds.c', 'ui.c',
  'kit/controls.c', 'kit/draw.c', 'kit/field.c', 'kit/geometry.c', 'kit/gui.c', 'kit/label.c',
  'kit/outline.c', 'kit/page.c', 'kit/qr_code.c', 'kit/scroll.c', 'kit/theme.c',
  'board/board_input.c', 'board/board_layout.c', 'board/board_view.c', 'board/card.c',
  'board/celebration.c', 'board/cells.c', 'board/clock_face.c', 'board/evaluation.c',
  'board/lesson_panel.c',
  'board/move_list.c', 'board/presets.c', 'board/robot.c', 'board/scoreboard.c', 'board/shown_win.c',
  'board/games/classic.c', 'board/games/gravity.c', 'board/games/misere.c', 'board/games/renju.c',
  'board/games/ultimate.c', 'board/games/vanishing.c',
  'screens/calendar.c', 'screens/chooser.c', 'screens/confirm.c', 'screens/daily_card.c',
  'screens/game_choice.c', 'screens/game_filter.c', 'screens/help.c', 'screens/invite.c',
  'screens/join.c', 'screens/lesson_pages.c', 'screens/lessons.c', 'screens/list_layout.c',
  'screens/menu.c', 'screens/offer.c', 'screens/past_games.c', 'screens/paste.c',
  'screens/people.c', 'screens/pick.c', 'screens/play.c', 'screens/play_actions.c',
  'screens/play_cards.c', 'screens/play_clock.c', 'screens/play_lesson.c', 'screens/play_panel.c',
  'screens/practice.c', 'screens/progress.c',
  'screens/puzzles.c', 'screens/scores.c', 'screens/settings.c', 'screens/setup.c',
  'screens/setup_form.c', 'screens/solved.c', 'screens/splash.c', 'screens/study.c',
  'screens/study_forms.c', 'screens/study_words.c',
)

ui_private_includes = include_directories('.')
ui_dep = declare_dependency(
  link_with: static_library('ui', ui_sources, dependencies: [session_dep, qrcodegen_dep]),
  dependencies: [session_dep, qrcodegen_dep],
)
