tuner = executable(
  'tuner', 'tuner.c', 'calibration.c', 'fit.c', 'model.c', 'model_features.c', 'samples.c',
  'selfplay.c', descent_sources,
  # Lets the compiler vectorise sums of floats. The engine itself is never built this way.
  c_args: cc.get_supported_arguments('-ffast-math'),
  include_directories: search_includes,
  dependencies: engine_dep,
)

search_speed = executable(
  'search-speed', 'speed.c',
  include_directories: search_includes,
  dependencies: engine_dep,
)
# The same without AVX2, to measure what that gains and to test that it changes no result.
search_speed_plain = executable(
  'search-speed-plain', 'speed.c', search_sources,
  c_args: '-DTTT_NO_AVX2',
  include_directories: search_includes,
  dependencies: engine_dep,
)
