# This tries what `scripts/package windows` has left in the usual build folder.
test(
  'packages', python,
  args: files('test_packages.py'),
  env: test_env + {
    'SOURCE_ROOT': meson.project_source_root(),
    'PACKAGE_STEM': meson.project_source_root() / 'build/tictactoe-' + meson.project_version(),
  },
  protocol: 'tap', timeout: 600, suite: 'windows', priority: 1,
)
