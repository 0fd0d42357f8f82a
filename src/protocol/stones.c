#include "stones.h"

#include <string.h>

#include "ttt/core/setup.h"

/** The search orders its moves by the last ones played, so these are given to it as moves. */
enum { RECENT_MOVES = 2 };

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

void ttt_stones_alternate(TttStones *stones) {
    for (int index = 0; index < stones->count; index++) {
        const bool is_own = (stones->count - index) % 2 == 0;
        stones->all[index].owner = is_own ? TTT_OWN_STONE : TTT_OPPONENTS_STONE;
    }
}

/** Returns how many more stones an owner has than the other. */
static int lead_of(const TttStones *stones, TttStoneOwner owner) {
    int lead = 0;
    for (int index = 0; index < stones->count; index++) {
        lead += stones->all[index].owner == owner ? 1 : -1;
    }
    return lead;
}

TttMark ttt_stones_own_mark(const TttStones *stones) {
    const bool has_begun = stones->is_ordered && stones->count > 0
                               ? stones->all[0].owner == TTT_OWN_STONE
                               : lead_of(stones, TTT_OWN_STONE) >= 0;
    return has_begun ? TTT_X : TTT_O;
}

TttMark ttt_stones_turn(const TttStones *stones) {
    const TttStoneOwner x_owner =
        ttt_stones_own_mark(stones) == TTT_X ? TTT_OWN_STONE : TTT_OPPONENTS_STONE;
    const bool x_has_moved =
        lead_of(stones, x_owner) == 1 && stones->all[stones->count - 1].owner == x_owner;
    return x_has_moved ? TTT_O : TTT_X;
}

/** Sets up the first `count` stones, and plays the others. Returns false if it cannot. */
static bool lay_out(const TttStones *stones, int count, TttRules rules, TttMark turn,
                    TttBoard *board) {
    const TttMark own = ttt_stones_own_mark(stones);
    const TttMark marks[] = {[TTT_OWN_STONE] = own, [TTT_OPPONENTS_STONE] = ttt_mark_other(own)};
    uint8_t cells[TTT_MAX_CELLS] = {0};
    memset(cells, TTT_EMPTY, sizeof cells);
    for (int index = 0; index < count; index++) {
        cells[stones->all[index].cell] = (uint8_t)marks[stones->all[index].owner];
    }
    TttText why = {0};
    bool is_laid = ttt_setup_board(board, rules, cells, turn, &why);
    for (int index = count; index < stones->count && is_laid; index++) {
        is_laid = ttt_board_place(board, stones->all[index].cell, marks[stones->all[index].owner]);
    }
    return is_laid && board->turn == turn;
}

bool ttt_stones_to_board(const TttStones *stones, TttRules rules, TttMark turn, TttBoard *board,
                         TttText *why) {
    // The last stones need not be moves that could have been made, since a BOARD has no order.
    const int earlier = stones->count > RECENT_MOVES ? stones->count - RECENT_MOVES : 0;
    const bool is_set_up =
        (lay_out(stones, earlier, rules, turn, board) && board->status == TTT_PLAYING) ||
        lay_out(stones, stones->count, rules, turn, board);
    if (is_set_up && board->status == TTT_PLAYING) {
        return true;
    }
    *why = ttt_text("the game is over: %s", is_set_up && board->status == TTT_TIE
                                                ? "the board is full"
                                                : "a line is complete");
    return false;
}

TttStones ttt_stones_of(const TttBoard *board, TttMark own) {
    TttStones stones = {.rules = ttt_rules_for_size(board->rules.width, board->rules.height),
                        .count = board->move_count,
                        .is_ordered = true};
    for (int index = 0; index < board->move_count; index++) {
        const bool is_own = ttt_board_mover(board, index) == own;
        stones.all[index] =
            (TttStone){board->moves[index], is_own ? TTT_OWN_STONE : TTT_OPPONENTS_STONE};
    }
    return stones;
}
