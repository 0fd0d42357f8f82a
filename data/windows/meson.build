# The icon, manifest and version that go into each Windows program.
pictures = []
foreach side : ['16', '24', '32', '48', '256']
  pictures += custom_target(
    input: '../icon.svg',
    output: 'icon-@0@.png'.format(side),
    command: [find_program('rsvg-convert'), '-w', side, '-h', side, '-o', '@OUTPUT@', '@INPUT@'],
  )
endforeach
icon = custom_target(
  input: pictures,
  output: 'icon.ico',
  command: [
    find_program('icotool'), '--create', '-o', '@OUTPUT@',
    '@INPUT0@', '@INPUT1@', '@INPUT2@', '@INPUT3@', '--raw', '@INPUT4@',
  ],
)
version = meson.project_version()
resources = import('windows').compile_resources(
  configure_file(
    input: 'app.rc.in',
    output: 'app.rc',
    configuration: {'VERSION': version, 'NUMBERS': version.replace('.', ',')},
  ),
  depends: icon,
  depend_files: 'app.manifest',
  include_directories: include_directories('.'),
)
