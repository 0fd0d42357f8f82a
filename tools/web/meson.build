# The benchmark runs it both natively and in a browser.
executable(
  'engine-speed', 'engine_speed.c',
  dependencies: engine_dep,
  link_args: is_web ? web_link_args + ['-sEXPORTED_RUNTIME_METHODS=callMain', '-sINVOKE_RUN=0'] : [],
)
