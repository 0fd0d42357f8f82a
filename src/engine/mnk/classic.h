/* Perfect play on 3×3, by memoised minimax. */
#pragma once

#include "../method.h"

enum { TTT_CLASSIC_CELLS = 9, TTT_CLASSIC_POSITIONS = 19683 };

/** What the search found out about one position. */
typedef struct {
    int8_t scores[TTT_CLASSIC_CELLS]; /**< For each empty cell; see classic.c. */
    int8_t best_score;
    uint8_t mistakes;   /**< How many of the moves lose. */
    uint8_t best_count; /**< 0 until the position has been searched. */
    uint8_t best_moves[TTT_CLASSIC_CELLS];
} TttClassicEntry;

/** The positions searched so far. All zeros is a good start. */
typedef struct {
    TttClassicEntry entries[TTT_CLASSIC_POSITIONS];
    uint64_t nodes; /**< Visited in the present call. */
} TttClassic;

/** Chooses a perfect move, of the `allowed` ones unless that is NULL, and judges it exactly. */
TttJudgement ttt_classic_judge(TttClassic *classic, TttCall *call, const bool *allowed);

/** Fills in the exact worth of every move. */
void ttt_classic_judge_moves(TttClassic *classic, TttCall *call, TttMoveValues *values);
