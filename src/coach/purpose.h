/* What a quiet move prevents and prepares, found by null-move searches. */
#pragma once

#include "ttt/coach/review.h"

/** The percentage of a position's limits that this takes. */
enum { TTT_PURPOSE_PERCENT = 12 };

/** Searches for a legal move's purpose. There is none unless it is quiet, in a game of long lines.
 */
TttPurpose ttt_purpose_find(TttEngine *engine, const TttBoard *board, int cell,
                            const TttLimits *limits);
