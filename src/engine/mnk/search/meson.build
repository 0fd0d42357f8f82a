search_sources = files(
  'alphabeta.c', 'atlas.c', 'branches.c', 'cache.c', 'deepening.c', 'field.c', 'fours.c',
  'horizon.c', 'network.c', 'picker.c', 'claim.c', 'search.c', 'shape.c', 'thinker.c',
  'threats.c', 'weights.c',
)
search_needs = [core_dep, math_dep, threads_dep]
search_dep = declare_dependency(
  link_with: static_library('search', search_sources, dependencies: search_needs),
  dependencies: search_needs,
)
search_includes = include_directories('.')
