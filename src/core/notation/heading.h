/* The heading of a copied position, which names its rules: "gravity 7x6 line 4:". */
#pragma once

#include "ttt/core/position.h"

/** Tells whether a text starts with a game's tag, and has a colon in its first line. */
bool ttt_heading_is_one(const char *text);

/** Reads the words before that colon, cutting them up in place, or says why not. */
bool ttt_heading_read(char *words, TttRules *rules, int *win_in, TttText *why);

/** Writes a position's heading, with its colon. */
TttText ttt_heading_write(const TttPosition *position);
