/* Solves Vanishing: round n finds the positions that end in exactly n plies. */
#include "endings.h"

enum { DIGIT = 10 };

/** Returns the code of a queue after a move, by which a fourth mark pushes the oldest out. */
static int code_after(int code, int cell) {
    return (code * DIGIT + cell + 1) % TTT_QUEUE_CODES;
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
static void list_queues(TttEndings *endings) {
    int codes[TTT_QUEUE_COUNT] = {0};
    int count = 1;
    for (int queue = 0; queue < count; queue++) {
        for (int code = codes[queue]; code != 0; code /= DIGIT) {
            endings->cells[queue] |= (uint16_t)(1U << (code % DIGIT - 1));
        }
        endings->has_line[queue] = is_line(endings->cells[queue]);
        for (int cell = 0; cell < TTT_VANISHING_CELLS; cell++) {
            const int code = code_after(codes[queue], cell);
            if ((endings->cells[queue] >> cell & 1) == 0 && endings->numbers[code] == 0) {
                endings->numbers[code] = (int16_t)count;
                codes[count++] = code;
            }
            endings->next[queue][cell] = endings->numbers[code];
        }
    }
}

/** Tells whether an unsolved position ends in `plies`: by one move if that is odd, else by all. */
static bool ends_in(const TttEndings *endings, TttQueuePair position, int plies) {
    const bool is_win = plies % 2 == 1;
    const unsigned taken = endings->cells[position.mover] | endings->cells[position.waiter];
    for (unsigned free = ~taken % (1U << TTT_VANISHING_CELLS); free != 0; free &= free - 1) {
        const int length = ttt_endings_plies(endings, position, __builtin_ctz(free));
        if (is_win ? length == plies : length == 0 || length % 2 == 1) {
            return is_win;
        }
    }
    return !is_win;
}

/** Marks the positions that end in `plies`. Returns whether there were any. */
static bool solve_round(TttEndings *endings, int plies) {
    bool has_found = false;
    for (int mover = 0; mover < TTT_QUEUE_COUNT; mover++) {
        for (int waiter = 0; waiter < TTT_QUEUE_COUNT && !endings->has_line[mover]; waiter++) {
            if ((endings->cells[mover] & endings->cells[waiter]) == 0 &&
                endings->plies[mover][waiter] == 0 && !endings->has_line[waiter] &&
                ends_in(endings, (TttQueuePair){(int16_t)mover, (int16_t)waiter}, plies)) {
                endings->plies[mover][waiter] = (uint8_t)plies;
                has_found = true;
            }
        }
    }
    return has_found;
}

void ttt_endings_solve(TttEndings *endings) {
    list_queues(endings);
    int plies = 1;
    while (solve_round(endings, plies)) {
        plies++;
    }
}

/** Returns the number of a player's queue. */
static int16_t queue_of(const TttEndings *endings, const TttBoard *board, TttMark mark) {
    const TttMarkQueue queue = ttt_vanishing_queue(board, mark);
    int code = 0;
    for (int i = 0; i < queue.count; i++) {
        code = code_after(code, queue.cells[i]);
    }
    return endings->numbers[code];
}

TttQueuePair ttt_endings_position(const TttEndings *endings, const TttBoard *board) {
    return (TttQueuePair){queue_of(endings, board, board->turn),
                          queue_of(endings, board, ttt_mark_other(board->turn))};
}

bool ttt_endings_is_free(const TttEndings *endings, TttQueuePair position, int cell) {
    return ((endings->cells[position.mover] | endings->cells[position.waiter]) >> cell & 1) == 0;
}

TttQueuePair ttt_endings_after(const TttEndings *endings, TttQueuePair position, int cell) {
    return (TttQueuePair){position.waiter, endings->next[position.mover][cell]};
}

int ttt_endings_plies(const TttEndings *endings, TttQueuePair position, int cell) {
    const TttQueuePair after = ttt_endings_after(endings, position, cell);
    if (endings->has_line[after.waiter]) {
        return 1;
    }
    const int rest = endings->plies[after.mover][after.waiter];
    return rest == 0 ? 0 : rest + 1;
}
