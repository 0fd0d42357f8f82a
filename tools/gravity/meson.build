# The tools for Four in a row. docs/game-engines.md says how each is used.
gravity_tools = static_library(
  'gravity_tools', 'discs.c', 'race.c', descent_sources,
  include_directories: engine_includes,
  dependencies: engine_dep,
)
foreach name : ['book', 'fit', 'lessons', 'solve']
  executable(
    'gravity-' + name,
    name + '.c',
    include_directories: engine_includes,
    link_with: gravity_tools,
    dependencies: engine_dep,
  )
endforeach
