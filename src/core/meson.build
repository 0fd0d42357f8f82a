subdir('system')
core_needs = [utf8proc_dep, intl_dep, threads_dep, math_dep]
core_dep = declare_dependency(
  link_with: static_library(
    'core',
    files(
      'board.c', 'board_state.c', 'installation.c', 'level.c', 'name.c', 'number.c', 'random.c',
      'reader.c', 'rules.c', 'setup.c', 'swap2.c', 'text.c',
      'games/classic.c', 'games/game.c', 'games/gravity.c', 'games/misere.c', 'games/renju.c',
      'games/ultimate.c', 'games/vanishing.c',
      'notation/address.c', 'notation/cell.c', 'notation/element.c', 'notation/header.c',
      'notation/link.c', 'notation/moves.c', 'notation/position.c', 'notation/rule_text.c',
      'notation/drawing/array.c', 'notation/drawing/diagram.c', 'notation/drawing/layout.c',
      'notation/drawing/legend.c', 'notation/drawing/rows.c', 'notation/drawing/symbol.c',
      'notation/drawing/turn.c',
    ),
    system_sources,
    include_directories: includes,
    dependencies: core_needs,
  ),
  include_directories: includes,
  dependencies: core_needs,
)
