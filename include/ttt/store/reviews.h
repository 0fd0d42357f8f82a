/* What a review has found, kept with its game. The store does not read the text. */
#pragma once

#include "ttt/store/store.h"

/** A review can be made again, so only the latest are kept, and none that is longer than this. */
enum { TTT_MOST_REVIEWS = 100, TTT_LONGEST_FINDINGS = 512 * 1024 };

/**
 * Keeps findings with the course that a stored game has taken, beside those of its other courses.
 * Returns false if the database has no such game, or cannot take them; nothing then waits, or is
 * told.
 */
bool ttt_store_keep_review(TttStore *store, const TttRecord *game, const char *findings);

/** Returns the findings that are kept for just this course of a game, to be freed; or NULL. */
char *ttt_store_read_review(TttStore *store, const TttRecord *game);
