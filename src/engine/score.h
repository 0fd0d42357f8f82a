/* The scores of the selective searches: evaluations in the middle, mates at the ends.
 *
 * A score beyond TTT_SCORE_PROVEN counts the plies from the root to the end of the game. A lower
 * bound up there is a proof of a win, and an upper bound down there is a proof of a loss: nothing
 * that prunes may return such a score. */
#pragma once

#include <stdbool.h>

enum {
    TTT_SCORE_PROVEN = 29000,
    TTT_SCORE_WIN = 30000,
    TTT_SCORE_INFINITE = 31000,
};

/** Returns the score, at `ply`, of a win in so many more plies; or of a loss, if not positive. */
static inline int ttt_mate_score(int ply, int plies) {
    return plies > 0 ? TTT_SCORE_WIN - ply - plies : -TTT_SCORE_WIN + ply - plies;
}

/** Tells whether a score is that of a win. */
static inline bool ttt_score_wins(int score) {
    return score >= TTT_SCORE_PROVEN;
}

/** Tells whether a score is that of a loss. */
static inline bool ttt_score_loses(int score) {
    return score <= -TTT_SCORE_PROVEN;
}

/** Tells whether a score is that of a win or a loss. */
static inline bool ttt_score_is_mate(int score) {
    return ttt_score_wins(score) || ttt_score_loses(score);
}

/** Shifts a mate score by some plies: stored ones count from their node, not from the root. */
static inline int16_t ttt_score_shifted(int score, int plies) {
    return (int16_t)(ttt_score_is_mate(score) ? score + (score > 0 ? plies : -plies) : score);
}

/** Returns the plies from the root to the end of the game, for the score of a win or a loss. */
static inline int ttt_score_plies(int score) {
    return TTT_SCORE_WIN - (score > 0 ? score : -score);
}
