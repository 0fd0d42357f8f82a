ultimate_tuner = executable(
  'ultimate-tuner', 'tuner.c', 'model.c', 'selfplay.c', descent_sources,
  # Lets the compiler vectorise sums of floats. The engine itself uses only integers.
  c_args: cc.get_supported_arguments('-ffast-math'),
  include_directories: ultimate_includes,
  dependencies: engine_dep,
)

ultimate_bench = executable(
  'ultimate-bench', 'bench.c', include_directories: ultimate_includes, dependencies: engine_dep,
)
