/* Puts questions to a game's method, and compares its answers with the plain solver's. */
#pragma once

#include "method.h"
#include "plain.h"
#include "support.h"

/** A method with its state. */
typedef struct {
    const TttMethod *method;
    void *state;
} Trial;

/** Returns a game's rules. */
TttRules game_rules(TttGameKind game, int width, int height, int line);

/** Starts a game's method, with the default memory. */
Trial trial_start(TttGameKind game);

/** Frees it. */
void trial_end(Trial trial);

/** Searches the `allowed` moves at full effort, and fills in the nodes. */
TttJudgement trial_search(Trial trial, const TttBoard *board, TttLimits limits,
                          const bool *allowed);

/** Rates every move. */
TttMoveValues trial_rate(Trial trial, const TttBoard *board, TttLimits limits);

/** Asks whether a player wins in time. */
TttAnswer trial_wins_within(Trial trial, const TttBoard *board, TttMark attacker, int plies,
                            TttLimits limits);

/** Returns a game in play after some random moves, of which none ends it. */
TttBoard trial_random_board(TttRules rules, int move_count, TttRandom *random);

/** Returns the board of a node, given that of the graph's first. */
TttBoard trial_board_of(const PlainGraph *graph, const TttBoard *first, int node);

/** Returns a proven verdict as the plain solver's score. */
int trial_score(TttVerdict verdict);

/** Checks all that the method says of a board with no limits, against a solved graph. */
void trial_check_exact(Trial trial, const PlainGraph *graph, const TttBoard *board);

/** Checks that what the method claims within `limits` is true, and no sooner than is true. */
void trial_check_sound(Trial trial, const PlainGraph *graph, const TttBoard *board,
                       TttLimits limits);

/** Runs both checks on about `samples` of the positions that can follow a board. */
void trial_check_positions(Trial trial, const TttBoard *first, int samples);
