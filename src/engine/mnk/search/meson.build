search_sources = files(
  'alphabeta.c', 'mate_search.c', 'network.c', 'pattern.c', 'position.c',
  'renju_weights.c', 'search.c', 'search_thread.c', 'tables.c', 'threats.c',
  'vcf.c', 'weights.c',
)
engine_sources += search_sources
search_includes = include_directories('.')
