search_sources = files(
  'alphabeta.c', 'tables.c', 'move_loop.c', 'transposition.c', 'iterative_deepening.c', 'position.c', 'vcf.c',
  'mate_search.c', 'network.c', 'move_picker.c', 'claim.c', 'search.c', 'pattern.c', 'search_thread.c',
  'threats.c', 'weights.c', 'renju_weights.c', 'fouls.c',
)
search_needs = [core_dep, math_dep, threads_dep]
search_dep = declare_dependency(
  link_with: static_library('search', search_sources, dependencies: search_needs),
  dependencies: search_needs,
)
search_includes = include_directories('.')
