/* The verdict on a position: its best move and what is proven of it, within given limits. */
#pragma once

#include <stdatomic.h>
#include <stddef.h>

#include "ttt/core/board.h"
#include "ttt/core/level.h"
#include "ttt/engine/verdict.h"

enum {
    TTT_DEFAULT_TIME_MS = 1000,
    TTT_DEFAULT_MEMORY = 128 * 1024 * 1024,
    TTT_MAX_THREADS = 64,
};

/** What one call may spend. It ends at the first limit that it reaches. */
typedef struct {
    int time_ms;             /**< 0 is no limit. */
    uint64_t nodes;          /**< 0 is no limit. */
    int depth;               /**< In plies; 0 is no limit. */
    int threads;             /**< 0 counts as 1. */
    uint64_t seed;           /**< Decides between equal moves. */
    TttLevel level;          /**< Changes the move chosen, never the truth of a value. */
    const atomic_bool *stop; /**< Another thread sets it to end the call early; may be NULL. */
} TttLimits;

/** The worth of playing each empty cell. A move's plies include the move itself. */
typedef struct {
    TttVerdict of[TTT_MAX_CELLS];
    bool is_rated[TTT_MAX_CELLS]; /**< The cell has a proof or an estimate. */
    uint64_t nodes;
} TttMoveValues;

/** Is shown the values found so far, on the calling thread. */
typedef void TttValuesListener(void *context, const TttMoveValues *values);

/** The answer to a question that may be too hard for its limits. */
typedef enum { TTT_UNDECIDED, TTT_YES, TTT_NO } TttAnswer;

/** Search memory, reused from call to call and board to board. One thread uses it at a time. */
typedef struct TttEngine TttEngine;

/** Makes an engine that will use at most `memory` bytes, once a board needs them; or NULL. */
TttEngine *ttt_engine_create(size_t memory);

/** Frees an engine. NULL is allowed. */
void ttt_engine_destroy(TttEngine *engine);

/** Chooses a move, and judges the position. The game must not be over. */
TttJudgement ttt_engine_judge(TttEngine *engine, const TttBoard *board, const TttLimits *limits);

/**
 * Judges the best of the `allowed` cells, or of all for NULL, at full strength. Without memory its
 * move is TTT_NO_CELL.
 */
TttJudgement ttt_engine_judge_among(TttEngine *engine, const TttBoard *board, const bool *allowed,
                                    const TttLimits *limits);

/** Judges every move at full strength, within the limits as a whole. `listen` may be NULL. */
void ttt_engine_judge_moves(TttEngine *engine, const TttBoard *board, const TttLimits *limits,
                            TttMoveValues *values, TttValuesListener *listen, void *context);

/**
 * Proves or disproves that `attacker`, to move or not, can force a win within `plies` more moves of
 * both sides. Both TTT_YES and TTT_NO are proofs. The game must not be over.
 */
TttAnswer ttt_engine_wins_within(TttEngine *engine, const TttBoard *board, TttMark attacker,
                                 int plies, const TttLimits *limits);

/** Tells whether TTT_BEST, given the default time, loses with neither mark under these rules. */
bool ttt_engine_is_unbeatable(TttRules rules);
