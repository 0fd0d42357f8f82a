/* The wording that several screens share. */
#pragma once

#include "ttt/store/record.h"

/** Returns a person's name, or "Computer (Hard)". */
TttText phrase_player(const TttPlayer *player);

/** Returns "Ada against Bo". */
TttText phrase_pairing(const TttRecord *game);

/** Returns the mark that has won, by the board or by a resignation; or TTT_EMPTY. */
TttMark phrase_winner(const TttRecord *game);

/** Returns "Ada wins", "Tie" or "Unfinished". */
TttText phrase_result(const TttRecord *game);

/** Returns keys such as "Ctrl+Z, Ctrl+Y" as this system and this language call them. */
TttText phrase_keys(const char *keys);

/** Explains rules to a newcomer, with their opening if they have one. */
TttText phrase_rules(TttRules rules);
