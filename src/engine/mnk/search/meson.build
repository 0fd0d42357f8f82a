search_sources = files(
  'alphabeta.c', 'claim.c', 'mate_search.c', 'network.c', 'pattern.c', 'position.c',
  'renju_weights.c', 'search.c', 'search_thread.c', 'tables.c', 'threats.c', 'transposition.c',
  'vcf.c', 'weights.c',
)
search_needs = [core_dep, math_dep, threads_dep]
search_dep = declare_dependency(
  link_with: static_library('search', search_sources, dependencies: search_needs),
  dependencies: search_needs,
)
search_includes = include_directories('.')
