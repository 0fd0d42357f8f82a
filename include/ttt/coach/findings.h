/* A finished review as text, to be stored. It holds what the searches found, and no sentence. */
#pragma once

#include "ttt/coach/grade.h"

/** Writes a finished review in printable ASCII and line ends. Free it. NULL without memory. */
char *ttt_findings_format(const TttReview *review);

/**
 * Reads such a text. Returns false if it makes no sense, is of another course of the game, or had
 * fewer than `nodes` for a position; `review` then holds nothing of use.
 */
bool ttt_findings_parse(const char *text, const TttBoard *game, TttSwap2 swap2, uint64_t nodes,
                        TttReview *review);
