/* A board of any size that keeps count of the marks in each stretch.
 *
 * A stretch is as many cells in a row as the line has. It is open for a player while the other has
 * no mark in it. A threat is an empty cell that would complete a stretch. */
#pragma once

#include "ttt/core/board.h"

enum { TTT_MAX_STRETCHES = TTT_DIRECTION_COUNT * TTT_MAX_CELLS };

/** What one stretch holds. */
typedef struct {
    uint8_t marks[TTT_PLAYER_COUNT];
    uint16_t empty_sum; /**< The sum of its empty cells, which names the last of them. */
} TttStretch;

/** The stretches in one direction that hold a cell. */
typedef struct {
    int16_t first;
    int16_t count;
} TttStretchRun;

/** What the stretches say of one player. */
typedef struct {
    int64_t danger;   /**< The Erdős–Selfridge sum: 2 to the marks, for each open stretch. */
    int potential;    /**< The sum of the open stretches' weights. */
    int threat_count; /**< The cells that are threats. */
    uint8_t threats[TTT_MAX_CELLS]; /**< For each cell, how many stretches it would complete. */
} TttStretchSums;

/** The position. A stretch's number is its direction's offset plus its first cell. */
typedef struct {
    TttRules rules;
    TttMark turn;
    int cell_count;
    int empty_count;
    uint64_t key;
    uint8_t cells[TTT_MAX_CELLS];
    uint8_t column_counts[TTT_MAX_SIDE]; /**< The marks in each column. */
    TttStretchSums of[TTT_PLAYER_COUNT];
    int weights[TTT_MAX_SIDE + 1]; /**< Of an open stretch, by its marks. */
    int strides[TTT_DIRECTION_COUNT];
    TttStretch stretches[TTT_MAX_STRETCHES];
    TttStretchRun runs[TTT_MAX_CELLS][TTT_DIRECTION_COUNT];
    uint64_t cell_keys[TTT_MAX_CELLS][TTT_PLAYER_COUNT];
} TttGenericPosition;

/** Sets up a board's position. The exact rule is not supported. */
void ttt_generic_load(TttGenericPosition *position, const TttBoard *board);

/** Marks an empty cell for the side to move. */
void ttt_generic_play(TttGenericPosition *position, int cell);

/** Takes back the last move, which was at `cell`. */
void ttt_generic_undo(TttGenericPosition *position, int cell);

/** Returns how much potential `mark` would gain at an empty cell. */
int ttt_generic_gain(const TttGenericPosition *position, int cell, TttMark mark);

/** Returns the side that is not to move. */
static inline TttMark ttt_generic_opponent(const TttGenericPosition *position) {
    return ttt_mark_other(position->turn);
}
