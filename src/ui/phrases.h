/* The wording that several screens share. */
#pragma once

#include "ttt/store/record.h"

/** Returns "15×15". */
TttText phrase_size(TttRules rules);

/** Returns "5 in a row" or "Exactly 5 in a row". */
TttText phrase_line(TttRules rules);

/** Returns both: "15×15 · 5 in a row". */
TttText phrase_rules(TttRules rules);

/** Returns a person's name, or "Computer (Hard)". */
TttText phrase_player(const TttPlayer *player);

/** Returns "Ada against Bo". */
TttText phrase_pairing(const TttRecord *game);

/** Returns "Ada wins", "Tie" or "Unfinished". */
TttText phrase_result(const TttRecord *game);
