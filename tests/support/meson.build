# What every test needs. A test is `test(name, executable(...), kwargs: unit_test)`.
test_dep = declare_dependency(
  link_with: static_library('support', 'support.c', dependencies: [core_dep, cmocka_dep]),
  include_directories: include_directories('.'),
  dependencies: [core_dep, cmocka_dep],
)
unit_test = {'protocol': 'tap', 'timeout': 600}
