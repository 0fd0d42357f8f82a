protocol_sources = files('info.c', 'protocol.c', 'stones.c', 'thinker.c')
protocol_dep = declare_dependency(
  link_with: static_library(
    'protocol', protocol_sources, '../core/number.c', '../core/reader.c', dependencies: engine_dep,
  ),
  dependencies: engine_dep,
)
