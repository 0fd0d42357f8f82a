# What it takes to run the server for others.
prefix = get_option('prefix')
places = {
  'PREFIX': prefix, 'BINDIR': prefix / get_option('bindir'), 'SHARE': prefix / share,
  'VERSION': meson.project_version(),
}
install_man(
  configure_file(input: 'tictactoe-server.6.in', output: '@BASENAME@', configuration: places),
)
install_data('nginx.conf', install_dir: share / meson.project_name())
configure_file(
  input: 'tictactoe-server@.service.in',
  output: 'tictactoe-server@.service',
  configuration: places,
  install: host_machine.system() == 'linux',
  install_dir: 'lib/systemd/system',
)
