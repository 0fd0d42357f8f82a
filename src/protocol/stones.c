#include "stones.h"

#include <string.h>

/** Returns the index of the stone on a cell, or the number of stones if it is empty. */
static int find_stone(const TttStones *stones, int cell) {
    int index = 0;
    while (index < stones->count && stones->all[index].cell != cell) {
        index++;
    }
    return index;
}

/** Returns the cell at a place; or TTT_NO_CELL, and says why. */
static int locate(TttRules rules, int x, int y, TttText *why) {
    const int cell = ttt_rules_cell_at(rules, x, y);
    if (cell == TTT_NO_CELL) {
        *why = ttt_text("%d,%d is off the board, which goes from 0,0 to %d,%d", x, y,
                        rules.width - 1, rules.height - 1);
    }
    return cell;
}

bool ttt_stones_add(TttStones *stones, int x, int y, TttStoneOwner owner, TttText *why) {
    const int cell = locate(stones->rules, x, y, why);
    if (cell == TTT_NO_CELL) {
        return false;
    }
    if (find_stone(stones, cell) < stones->count) {
        *why = ttt_text("%d,%d is taken", x, y);
        return false;
    }
    stones->all[stones->count++] = (TttStone){.cell = cell, .owner = owner};
    return true;
}

bool ttt_stones_remove(TttStones *stones, int x, int y, TttText *why) {
    const int cell = locate(stones->rules, x, y, why);
    if (cell == TTT_NO_CELL) {
        return false;
    }
    const int index = find_stone(stones, cell);
    if (index == stones->count) {
        *why = ttt_text("%d,%d is empty", x, y);
        return false;
    }
    stones->count--;
    memmove(stones->all + index, stones->all + index + 1,
            (size_t)(stones->count - index) * sizeof stones->all[0]);
    return true;
}

/** Returns the engine's mark: O if the opponent has more stones, and so must have begun. */
static TttMark own_mark(const TttStones *stones) {
    int lead = 0;
    for (int index = 0; index < stones->count; index++) {
        lead += stones->all[index].owner == TTT_OWN_STONE ? 1 : -1;
    }
    return lead < 0 ? TTT_O : TTT_X;
}

/** Tells whether any mark on the board is part of a winning line. */
static bool has_winning_line(const TttBoard *board) {
    for (int index = 0; index < board->move_count; index++) {
        const int cell = board->moves[index];
        if (ttt_board_line_through(board, cell, (TttMark)board->cells[cell]).length > 0) {
            return true;
        }
    }
    return false;
}

bool ttt_stones_to_board(const TttStones *stones, bool exact, TttBoard *board, TttText *why) {
    const TttMark own = own_mark(stones);
    ttt_board_init(board, stones->rules);
    board->rules.exact = exact;
    for (int index = 0; index < stones->count; index++) {
        const TttStone stone = stones->all[index];
        ttt_board_place(board, stone.cell,
                        stone.owner == TTT_OWN_STONE ? own : ttt_mark_other(own));
        // In this order a harmless run of six may be five long for a moment: judge only at the end.
        board->status = TTT_PLAYING;
    }
    board->turn = own;
    if (has_winning_line(board)) {
        *why = ttt_text("the game is over: a line is complete");
        return false;
    }
    if (stones->count == ttt_rules_cell_count(stones->rules)) {
        *why = ttt_text("the game is over: the board is full");
        return false;
    }
    return true;
}
