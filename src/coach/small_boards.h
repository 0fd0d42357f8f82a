/* Boards too small for the longer puzzles. The tests confirm each row by visiting every position.
 */
#pragma once

#include "ttt/coach/puzzle.h"

/** A board, and the most moves that a forced win on it can take. */
typedef struct {
    int width;
    int height;
    int line;
    int longest;
} TttSmallBoard;

/** Returns the longest puzzle on a board, which is any length unless the table has it. */
static inline int ttt_small_board_longest(const TttSmallBoard *table, int count, TttRules rules) {
    for (int index = 0; index < count; index++) {
        const TttSmallBoard *row = &table[index];
        if (row->width == rules.width && row->height == rules.height && row->line == rules.line) {
            return row->longest;
        }
    }
    return TTT_PUZZLE_MOST_MOVES;
}
