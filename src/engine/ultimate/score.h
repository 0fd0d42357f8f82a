/* Scores: the network's guesses in the middle of the range, and proven wins and losses at its ends.
 */
#pragma once

#include "network.h"
#include "ttt/engine/verdict.h"

enum {
    UTTT_HIGHEST_GUESS = 12 * UTTT_LOGIT,
    UTTT_WIN = 30000, /**< A win after so many plies scores this, less the plies. */
    UTTT_LEAST_WIN = UTTT_WIN - 2 * UTTT_CELLS,
    UTTT_INFINITY = UTTT_WIN + 1,
};

/** Tells whether a score is a proven win or loss. */
static inline bool uttt_score_is_proven(int score) {
    return score >= UTTT_LEAST_WIN || score <= -UTTT_LEAST_WIN;
}

/** Returns what a score at the root says. It never says "draw", which no score proves. */
TttVerdict uttt_score_verdict(int score);
