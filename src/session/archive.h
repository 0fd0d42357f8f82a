/* Finished reviews, stored with their games. */
#pragma once

#include "ttt/coach/grade.h"
#include "ttt/store/store.h"

/** Stores a finished review of a game, if the game itself is stored. `store` may be NULL. */
void ttt_archive_keep(TttStore *store, const TttRecord *game, const TttReview *review);

/**
 * Reads a game's stored review, unless it had fewer than `nodes` for a position. Returns false if
 * there is none; `review` then holds nothing of use.
 */
bool ttt_archive_fetch(TttStore *store, const TttRecord *game, uint64_t nodes, TttReview *review);
