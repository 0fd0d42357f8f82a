project(
  'freetype', 'c',
  version: '2.12.1',
  license: 'FTL',
  default_options: ['warning_level=0', 'werror=false', 'c_std=gnu11'],
)

# Only what TrueType and OpenType outlines need.
sources = files(
  'src/autofit/autofit.c', 'src/base/ftbase.c', 'src/base/ftbitmap.c', 'src/base/ftdebug.c',
  'src/base/ftglyph.c', 'src/base/ftinit.c', 'src/base/ftmm.c', 'src/base/ftstroke.c',
  'src/base/ftsystem.c', 'src/cff/cff.c', 'src/gzip/ftgzip.c', 'src/psaux/psaux.c',
  'src/pshinter/pshinter.c', 'src/psnames/psnames.c', 'src/sfnt/sfnt.c', 'src/smooth/smooth.c',
  'src/truetype/truetype.c',
)
freetype_dep = declare_dependency(
  link_with: static_library(
    'freetype', sources,
    include_directories: 'include',
    c_args: ['-DFT2_BUILD_LIBRARY', '-DFT_CONFIG_MODULES_H="modules.h"'],
    override_options: ['optimization=s'],
  ),
  include_directories: include_directories('include'),
)
