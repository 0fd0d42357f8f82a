/* The wording that several screens share. */
#pragma once

#include "ttt/store/record.h"

/** Returns "Ada against Bo". */
TttText phrase_pairing(const TttRecord *game);

/** Returns keys such as "Ctrl+Z, Ctrl+Y" as this system and this language call them. */
TttText phrase_keys(const char *keys);
