search_lib = static_library(
  'search',
  'alphabeta.c', 'atlas.c', 'branches.c', 'cache.c', 'deepening.c', 'field.c', 'fours.c',
  'horizon.c', 'network.c', 'picker.c', 'search.c', 'shape.c', 'thinker.c', 'threats.c',
  'weights.c',
  dependencies: [core_dep, math_dep, threads_dep],
)
search_dep = declare_dependency(
  link_with: search_lib,
  dependencies: [core_dep, math_dep, threads_dep],
)
search_includes = include_directories('.')
