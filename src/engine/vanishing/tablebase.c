/* Solves Vanishing by retrograde analysis: round n finds the positions that end in exactly n plies.
 */
#include "tablebase.h"

enum { RADIX = 10 };

/** Returns the code of a queue after a move, by which a fourth mark pushes the oldest out. */
static int code_after(int code, int cell) {
    return (code * RADIX + cell + 1) % TTT_QUEUE_CODES;
}

/** Tells whether a set of cells is a line. */
static bool is_line(unsigned cells) {
    TttBoard board = {0};
    ttt_board_init(&board, ttt_rules_classic());
    for (; cells != 0; cells &= cells - 1) {
        ttt_board_place(&board, __builtin_ctz(cells), TTT_X);
    }
    return board.status != TTT_PLAYING;
}

/** Numbers the queues in the order in which they are reached from the empty one, which is 0. */
static void list_queues(TttTablebase *table) {
    int codes[TTT_QUEUE_COUNT] = {0};
    int count = 1;
    for (int queue = 0; queue < count; queue++) {
        for (int code = codes[queue]; code != 0; code /= RADIX) {
            table->cells[queue] |= (uint16_t)(1U << (code % RADIX - 1));
        }
        table->has_line[queue] = is_line(table->cells[queue]);
        for (int cell = 0; cell < TTT_VANISHING_CELLS; cell++) {
            const int code = code_after(codes[queue], cell);
            if ((table->cells[queue] >> cell & 1) == 0 && table->numbers[code] == 0) {
                table->numbers[code] = (int16_t)count;
                codes[count++] = code;
            }
            table->next[queue][cell] = table->numbers[code];
        }
    }
}

/** Tells whether an unsolved position ends in `plies`: by one move if that is odd, else by all. */
static bool ends_in(const TttTablebase *table, TttQueuePair position, int plies) {
    const bool is_win = plies % 2 == 1;
    const unsigned taken = table->cells[position.mover] | table->cells[position.opponent];
    for (unsigned free = ~taken % (1U << TTT_VANISHING_CELLS); free != 0; free &= free - 1) {
        const int length = ttt_tablebase_plies(table, position, __builtin_ctz(free));
        if (is_win ? length == plies : length == 0 || length % 2 == 1) {
            return is_win;
        }
    }
    return !is_win;
}

/** Marks the positions that end in `plies`. Returns whether there were any. */
static bool solve_round(TttTablebase *table, int plies) {
    bool has_found = false;
    for (int mover = 0; mover < TTT_QUEUE_COUNT; mover++) {
        for (int opponent = 0; opponent < TTT_QUEUE_COUNT && !table->has_line[mover]; opponent++) {
            if ((table->cells[mover] & table->cells[opponent]) == 0 &&
                table->plies[mover][opponent] == 0 && !table->has_line[opponent] &&
                ends_in(table, (TttQueuePair){(int16_t)mover, (int16_t)opponent}, plies)) {
                table->plies[mover][opponent] = (uint8_t)plies;
                has_found = true;
            }
        }
    }
    return has_found;
}

void ttt_tablebase_solve(TttTablebase *table) {
    list_queues(table);
    int plies = 1;
    while (solve_round(table, plies)) {
        plies++;
    }
}

/** Returns the number of a player's queue. */
static int16_t queue_of(const TttTablebase *table, const TttBoard *board, TttMark mark) {
    const TttMarkQueue queue = ttt_vanishing_queue(board, mark);
    int code = 0;
    for (int i = 0; i < queue.count; i++) {
        code = code_after(code, queue.cells[i]);
    }
    return table->numbers[code];
}

TttQueuePair ttt_tablebase_position(const TttTablebase *table, const TttBoard *board) {
    return (TttQueuePair){queue_of(table, board, board->turn),
                          queue_of(table, board, ttt_mark_other(board->turn))};
}

bool ttt_tablebase_is_free(const TttTablebase *table, TttQueuePair position, int cell) {
    return ((table->cells[position.mover] | table->cells[position.opponent]) >> cell & 1) == 0;
}

TttQueuePair ttt_tablebase_after(const TttTablebase *table, TttQueuePair position, int cell) {
    return (TttQueuePair){position.opponent, table->next[position.mover][cell]};
}

int ttt_tablebase_plies(const TttTablebase *table, TttQueuePair position, int cell) {
    const TttQueuePair after = ttt_tablebase_after(table, position, cell);
    if (table->has_line[after.opponent]) {
        return 1;
    }
    const int rest = table->plies[after.mover][after.opponent];
    return rest == 0 ? 0 : rest + 1;
}
