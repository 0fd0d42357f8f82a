/* Vanishing's tablebase: every position, solved as if the game had no limit on its moves. */
#pragma once

#include "ttt/core/vanishing.h"

enum {
    TTT_VANISHING_CELLS = 9,
    /** A queue's code has a decimal digit for each mark, oldest first: its cell plus one. */
    TTT_QUEUE_CODES = 1000,
    /** There are 1 + 9 + 9 × 8 + 9 × 8 × 7 ways to have up to three marks in order. */
    TTT_QUEUE_COUNT = 586,
};

/** A position: the numbers of the two players' queues of marks. */
typedef struct {
    int16_t mover;
    int16_t opponent;
} TttQueuePair;

/** The table. */
typedef struct {
    int16_t numbers[TTT_QUEUE_CODES]; /**< The number of the queue with each code. */
    uint16_t cells[TTT_QUEUE_COUNT];  /**< Each queue's cells, a bit each. */
    bool has_line[TTT_QUEUE_COUNT];
    int16_t next[TTT_QUEUE_COUNT][TTT_VANISHING_CELLS]; /**< The queue after a move. */
    /** By mover and opponent: the plies to the end, odd if the mover wins; 0 if there is no end. */
    uint8_t plies[TTT_QUEUE_COUNT][TTT_QUEUE_COUNT];
} TttTablebase;

/** Fills a table of zeros. */
void ttt_tablebase_solve(TttTablebase *table);

/** Returns a board's position. */
TttQueuePair ttt_tablebase_position(const TttTablebase *table, const TttBoard *board);

/** Tells whether a cell is empty. */
bool ttt_tablebase_is_free(const TttTablebase *table, TttQueuePair position, int cell);

/** Returns the position after a move. */
TttQueuePair ttt_tablebase_after(const TttTablebase *table, TttQueuePair position, int cell);

/** Returns the plies to the end after a move, itself included: odd if it wins, 0 if no end. */
int ttt_tablebase_plies(const TttTablebase *table, TttQueuePair position, int cell);
