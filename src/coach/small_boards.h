/* Boards too small for the longer puzzles. tools/coach/lengths.c confirms every row.
 */
#pragma once

#include "ttt/coach/puzzle.h"

/** A board, either way round, and the most moves that a forced win on it can take. */
typedef struct {
    int width;
    int height;
    int line;
    bool exact; /**< The row holds only under the exact rule. */
    int longest;
} TttSmallBoard;

/** Returns the longest puzzle on a board, which is any length unless the table has it. */
static inline int ttt_small_board_longest(const TttSmallBoard *table, int count, TttRules rules) {
    for (int index = 0; index < count; index++) {
        const TttSmallBoard *row = &table[index];
        const bool has_size = (row->width == rules.width && row->height == rules.height) ||
                              (row->width == rules.height && row->height == rules.width);
        if (has_size && row->line == rules.line && (rules.exact || !row->exact)) {
            return row->longest;
        }
    }
    return TTT_PUZZLE_MOST_MOVES;
}
