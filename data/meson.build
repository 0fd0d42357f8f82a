# What makes the game a desktop application. Everything is installed under the prefix.
share = get_option('datadir')
facts = {'APP_ID': app_id, 'VERSION': meson.project_version()}

install_data('icon.svg', rename: app_id + '.svg', install_dir: share / 'icons/hicolor/scalable/apps')
install_data('mime.xml', rename: app_id + '.xml', install_dir: share / 'mime/packages')
install_data(
  '../LICENSE', '../fonts/OFL.txt', install_dir: share / 'licenses' / meson.project_name(),
)

# The page that `scripts/package web` leaves beside the server, if it is there by the installation.
# Meson wants a folder that already has something in it.
page = meson.project_build_root() / 'web'
run_command('sh', '-c', '[ -d "$0" ] || { mkdir "$0" && touch "$0/.unbuilt"; }', page, check: true)
install_subdir(page, install_dir: share / meson.project_name(), exclude_files: '.unbuilt')

foreach kind : [['.desktop', 'desktop', 'applications'], ['.metainfo.xml', 'xml', 'metainfo']]
  i18n.merge_file(
    input: configure_file(input: 'app' + kind[0] + '.in', output: '@PLAINNAME@', configuration: facts),
    output: app_id + kind[0],
    type: kind[1],
    po_dir: meson.project_source_root() / 'po',
    install: true,
    install_dir: share / kind[2],
  )
endforeach

install_man('pbrain-tictactoe.6')
custom_target(
  input: [configure_file(input: 'tictactoe.6.in', output: '@PLAINNAME@', configuration: facts), man_options],
  output: 'tictactoe.6',
  command: ['sed', '-e', '/^.SH OPTIONS$/r @INPUT1@', '@INPUT0@'],
  capture: true,
  install: true,
  install_dir: get_option('mandir') / 'man6',
)
custom_target(
  input: bash_completion,
  output: 'tictactoe',
  command: ['cat', '@INPUT@'],
  capture: true,
  install: true,
  install_dir: share / 'bash-completion/completions',
)

subdir('server')

# The desktop learns of the file types only when its caches are rebuilt.
foreach cache : [['update-mime-database', 'mime'], ['update-desktop-database', 'applications']]
  tool = find_program(cache[0], required: false)
  if tool.found()
    meson.add_install_script(
      'sh', '-c', '[ -n "$DESTDIR" ] || "$0" "$1"', tool, get_option('prefix') / share / cache[1],
    )
  endif
endforeach
