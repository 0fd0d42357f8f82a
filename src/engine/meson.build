# Each game's folder adds its files to this list.
engine_sources = files(
  'analysis.c', 'budget.c', 'casual.c', 'engine.c', 'live_lines.c', 'opponents.c', 'shared_table.c',
  'static_moves.c', 'swap2.c', 'symmetry.c', 'verdict.c',
)
engine_needs = [core_dep, math_dep, threads_dep]

subdir('generic')
subdir('gravity')
subdir('misere')
subdir('mnk')
subdir('ultimate')
subdir('vanishing')

engine_dep = declare_dependency(
  link_with: static_library(
    'engine', engine_sources, dependencies: engine_needs,
    override_options: is_web ? ['optimization=3'] : [],
  ),
  dependencies: engine_needs,
)
engine_includes = include_directories('.')
