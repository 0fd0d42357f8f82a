protocol_dep = declare_dependency(
  link_with: static_library(
    'protocol',
    files('info.c', 'protocol.c', 'response.c', 'stones.c'),
    dependencies: engine_dep,
  ),
  dependencies: engine_dep,
)
