/* A board of any size that keeps count of the marks in each window.
 *
 * A window is a stretch of cells as long as the line. It is open for a player while the other has
 * no mark in it. A threat is an empty cell that would complete a window. */
#pragma once

#include "ttt/core/board.h"

enum { TTT_MAX_WINDOWS = TTT_DIRECTION_COUNT * TTT_MAX_CELLS };

/** What one window holds. */
typedef struct {
    uint8_t marks[TTT_PLAYER_COUNT];
    uint16_t empty_sum; /**< The sum of its empty cells, which names the last of them. */
} TttWindow;

/** The windows in one direction that hold a cell. */
typedef struct {
    int16_t first;
    int16_t count;
} TttWindowRun;

/** What the windows say of one player. */
typedef struct {
    int64_t danger;   /**< The Erdős–Selfridge sum: 2 to the marks, for each open window. */
    int potential;    /**< The sum of the open windows' weights. */
    int threat_count; /**< The cells that are threats. */
    uint8_t threats[TTT_MAX_CELLS]; /**< For each cell, how many windows it would complete. */
} TttWindowTally;

/** The position. A window's number is its direction's offset plus its first cell. */
typedef struct {
    TttRules rules;
    TttMark turn;
    int cell_count;
    int empty_count;
    uint64_t key;
    uint8_t cells[TTT_MAX_CELLS];
    uint8_t column_counts[TTT_MAX_SIDE]; /**< The marks in each column. */
    TttWindowTally of[TTT_PLAYER_COUNT];
    int weights[TTT_MAX_SIDE + 1]; /**< Of an open window, by its marks. */
    int strides[TTT_DIRECTION_COUNT];
    TttWindow windows[TTT_MAX_WINDOWS];
    TttWindowRun runs[TTT_MAX_CELLS][TTT_DIRECTION_COUNT];
    uint64_t cell_keys[TTT_MAX_CELLS][TTT_PLAYER_COUNT];
} TttWindows;

/** Sets up a board's position. The exact rule is not supported. */
void ttt_windows_init(TttWindows *position, const TttBoard *board);

/** Marks an empty cell for the side to move. */
void ttt_windows_play(TttWindows *position, int cell);

/** Takes back the last move, which was at `cell`. */
void ttt_windows_undo(TttWindows *position, int cell);

/** Returns how much potential `mark` would gain at an empty cell. */
int ttt_windows_gain(const TttWindows *position, int cell, TttMark mark);

/** Returns the side that is not to move. */
static inline TttMark ttt_windows_opponent(const TttWindows *position) {
    return position->turn == TTT_X ? TTT_O : TTT_X;
}
