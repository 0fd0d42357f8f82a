/* Answers for programs: one line of JSON for each position, or for each move of a review. */
#pragma once

#include "ttt/coach/review.h"
#include "ttt/session/launch.h"
#include "ttt/terminal/output.h"

/**
 * Judges the launch's game, or else each line of standard input, and answers each at once. The
 * reasons call the players by `names`. Returns the exit status.
 */
int ttt_json_analyze(const TttOutput *output, const TttLaunch *launch, TttNames names,
                     bool all_moves);

/** Prints a review. Returns false if memory runs out. */
bool ttt_json_review(FILE *stream, const TttReview *review, TttNames names);
