/* One attempt to write a game into its row. */
#pragma once

#include "state.h"

/** Returns a number for a lineage or a revision that nobody else will choose. It is never 0. */
int64_t ttt_save_fresh_token(TttStore *store);

/** Tells whether a game holds anything that is worth a row. */
bool ttt_save_is_worthwhile(const TttRecord *record);

/** Writes a game, and notes in it where it went. Returns false, and leaves it, if that fails. */
bool ttt_save_game(TttStore *store, TttRecord *record);
