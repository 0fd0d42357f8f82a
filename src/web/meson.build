web_sources = files('keys.c', 'mirror.c', 'page.c', 'socket.c')
web_private_includes = include_directories('.')
if not is_web
  # Elsewhere it is built only to be tested and checked.
  web_library = static_library(
    'web', web_sources, dependencies: ui_dep, build_by_default: false,
  )
  subdir_done()
endif

# Meson passes no optimisation level to the link, where Emscripten does much of that work.
web_link_args = [
  '-O3', '--js-library', meson.current_source_dir() / 'imports.js',
  '-sMODULARIZE', '-sEXPORT_ES6', '-sENVIRONMENT=web,worker', '-sDYNAMIC_EXECUTION=0',
  '-sALLOW_MEMORY_GROWTH', '-sINITIAL_HEAP=1MB', '-sSTACK_SIZE=2MB', '-Wl,--stack-first',
]
executable(
  'tictactoe', web_sources,
  dependencies: ui_dep,
  link_depends: 'imports.js',
  link_args: web_link_args + [
    '--no-entry', '-sFORCE_FILESYSTEM', '-sEXPORTED_FUNCTIONS=_malloc,_free',
    '-sEXPORTED_RUNTIME_METHODS=ENV,FS,HEAPU8,UTF8ToString,stringToNewUTF8',
  ],
)
