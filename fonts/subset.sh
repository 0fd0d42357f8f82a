#!/bin/sh
# Remakes the two embedded fonts from Inter 4 (Debian: fonts-inter, fonttools).
# Usage: fonts/subset.sh [FOLDER-WITH-INTER]
set -eu

inter=${1:-/usr/share/fonts/opentype/inter}
latin=20-7E,A0-24F,259,2BB-2BC,300-323,326-328,1E00-1EFF
greek=370-3FF
cyrillic=400-52F
signs=2010-2027,202F,2030,2039-203A,20AC,2116,2190-2194,2212,FFFD

# Contextual alternates stay out: they would show a typed "->" as an arrow.
for weight in Regular SemiBold; do
    pyftsubset "$inter/Inter-$weight.otf" --output-file="$(dirname "$0")/Inter-$weight.otf" \
        --unicodes="$latin,$greek,$cyrillic,$signs" --layout-features=kern,mark,mkmk,ccmp \
        --notdef-outline --name-IDs='*'
done
