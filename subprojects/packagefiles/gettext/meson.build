# gettext's run-time library alone, for Windows, whose C library has none.
project(
  'gettext', 'c',
  version: '0.21',
  license: 'LGPL-2.1-or-later',
  default_options: ['warning_level=0', 'werror=false', 'c_std=gnu11'],
)

folder = 'gettext-runtime/intl'
# MinGW's own printf takes numbered arguments, so libintl need not replace it.
facts = {
  'HAVE_POSIX_PRINTF': 1, 'HAVE_SNPRINTF': 1, 'HAVE_ASPRINTF': 0, 'HAVE_WPRINTF': 0,
  'HAVE_NEWLOCALE': 0, 'HAVE_NAMELESS_LOCALES': 0,
}
foreach header : ['libgnuintl.h', 'libintl.h']
  configure_file(input: folder / 'libgnuintl.in.h', output: header, configuration: facts)
endforeach

sources = []
foreach name : [
  'bindtextdom', 'dcgettext', 'dcigettext', 'dcngettext', 'dgettext', 'dngettext', 'explodename',
  'finddomain', 'gettext', 'hash-string', 'l10nflist', 'langprefs', 'loadmsgcat', 'localcharset',
  'localealias', 'localename', 'lock', 'log', 'ngettext', 'plural', 'plural-exp', 'setlocale',
  'setlocale-lock', 'setlocale_null', 'textdomain', 'windows-mutex', 'windows-once',
  'windows-recmutex', 'windows-rwlock', 'osdep',
]
  sources += folder / name + '.c'
endforeach

gettext_dep = declare_dependency(
  link_with: static_library(
    'intl', sources, include_directories: ['private', folder], c_args: ['-w', '-DHAVE_CONFIG_H'],
  ),
  include_directories: include_directories('.'),
)
