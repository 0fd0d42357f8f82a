/* Plays Vanishing perfectly, from a tablebase of every position, solved as if the game had no
 * limit on its moves. Round n of the retrograde analysis finds those that end in n plies. */
#include <stdlib.h>

#include "../method.h"
#include "ttt/core/vanishing.h"

enum {
    CELLS = 9,
    RADIX = 10,
    /** A queue's code has a decimal digit for each mark, oldest first: its cell plus one. */
    QUEUE_CODES = 1000,
    /** There are 1 + 9 + 9 × 8 + 9 × 8 × 7 ways to have up to three marks in order. */
    QUEUE_COUNT = 586,
};

/** A position: the numbers of the two players' queues of marks. */
typedef struct {
    int16_t mover;
    int16_t opponent;
} QueuePair;

/** The table. */
typedef struct {
    int16_t numbers[QUEUE_CODES]; /**< The number of the queue with each code. */
    uint16_t cells[QUEUE_COUNT];  /**< Each queue's cells, a bit each. */
    bool has_line[QUEUE_COUNT];
    int16_t next[QUEUE_COUNT][CELLS]; /**< The queue after a move. */
    /** By mover and opponent: the plies to the end, odd if the mover wins; 0 if there is no end. */
    uint8_t plies[QUEUE_COUNT][QUEUE_COUNT];
} Tablebase;

/** Returns the code of a queue after a move, by which a fourth mark pushes the oldest out. */
static int code_after(int code, int cell) {
    return (code * RADIX + cell + 1) % QUEUE_CODES;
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
static void list_queues(Tablebase *table) {
    int codes[QUEUE_COUNT] = {0};
    int count = 1;
    for (int queue = 0; queue < count; queue++) {
        for (int code = codes[queue]; code != 0; code /= RADIX) {
            table->cells[queue] |= (uint16_t)(1U << (code % RADIX - 1));
        }
        table->has_line[queue] = is_line(table->cells[queue]);
        for (int cell = 0; cell < CELLS; cell++) {
            const int code = code_after(codes[queue], cell);
            if ((table->cells[queue] >> cell & 1) == 0 && table->numbers[code] == 0) {
                table->numbers[code] = (int16_t)count;
                codes[count++] = code;
            }
            table->next[queue][cell] = table->numbers[code];
        }
    }
}

/** Tells whether a cell is empty. */
static bool is_free(const Tablebase *table, QueuePair position, int cell) {
    return ((table->cells[position.mover] | table->cells[position.opponent]) >> cell & 1) == 0;
}

/** Returns the position after a move. */
static QueuePair position_after(const Tablebase *table, QueuePair position, int cell) {
    return (QueuePair){position.opponent, table->next[position.mover][cell]};
}

/** Returns the plies to the end after a move, itself included: odd if it wins, 0 if no end. */
static int plies_after(const Tablebase *table, QueuePair position, int cell) {
    const QueuePair after = position_after(table, position, cell);
    if (table->has_line[after.opponent]) {
        return 1;
    }
    const int rest = table->plies[after.mover][after.opponent];
    return rest == 0 ? 0 : rest + 1;
}

/** Tells whether an unsolved position ends in `plies`: by one move if that is odd, else by all. */
static bool ends_in(const Tablebase *table, QueuePair position, int plies) {
    const bool is_win = plies % 2 == 1;
    const unsigned taken = table->cells[position.mover] | table->cells[position.opponent];
    for (unsigned free = ~taken % (1U << CELLS); free != 0; free &= free - 1) {
        const int length = plies_after(table, position, __builtin_ctz(free));
        if (is_win ? length == plies : length == 0 || length % 2 == 1) {
            return is_win;
        }
    }
    return !is_win;
}

/** Marks the positions that end in `plies`. Returns whether there were any. */
static bool solve_round(Tablebase *table, int plies) {
    bool has_found = false;
    for (int mover = 0; mover < QUEUE_COUNT; mover++) {
        for (int opponent = 0; opponent < QUEUE_COUNT && !table->has_line[mover]; opponent++) {
            if ((table->cells[mover] & table->cells[opponent]) == 0 &&
                table->plies[mover][opponent] == 0 && !table->has_line[opponent] &&
                ends_in(table, (QueuePair){(int16_t)mover, (int16_t)opponent}, plies)) {
                table->plies[mover][opponent] = (uint8_t)plies;
                has_found = true;
            }
        }
    }
    return has_found;
}

/** Makes the table and solves it, unless it would take more than `memory`. */
static void *create(size_t memory) {
    Tablebase *table = memory >= sizeof *table ? calloc(1, sizeof *table) : NULL;
    if (table != NULL) {
        list_queues(table);
        int plies = 1;
        while (solve_round(table, plies)) {
            plies++;
        }
    }
    return table;
}

/** Returns the number of a player's queue. */
static int16_t queue_of(const Tablebase *table, const TttBoard *board, TttMark mark) {
    const TttMarkQueue queue = ttt_vanishing_queue(board, mark);
    int code = 0;
    for (int i = 0; i < queue.count; i++) {
        code = code_after(code, queue.cells[i]);
    }
    return table->numbers[code];
}

/** Returns a board's position. */
static QueuePair position_of(const Tablebase *table, const TttBoard *board) {
    return (QueuePair){queue_of(table, board, board->turn),
                       queue_of(table, board, ttt_mark_other(board->turn))};
}

/** A position, and how far ahead it is looked at. */
typedef struct {
    const Tablebase *table;
    QueuePair position;
    int moves_left; /**< Before the game is a tie. */
    int depth;      /**< At most `moves_left`. A later end is not seen. */
} View;

/** Returns the view of a call's board, to a depth of which 0 is no limit. It costs one node. */
static View view_of(const Tablebase *table, TttCall *call, int depth) {
    const int left = ttt_board_moves_left(call->board);
    ttt_budget_step(&call->budget);
    return (View){table, position_of(table, call->board), left,
                  depth > 0 && depth < left ? depth : left};
}

/** Returns the worth of a legal move. An end that would come after the last move is a draw. */
static TttVerdict judge_move(const View *view, int cell) {
    const int plies = plies_after(view->table, view->position, cell);
    if (plies > 0 && plies <= view->depth) {
        return ttt_verdict_proven(plies % 2 == 1 ? TTT_WIN : TTT_LOSS, plies);
    }
    return view->depth == view->moves_left ? ttt_verdict_proven(TTT_DRAW, 0) : (TttVerdict){0};
}

/** Returns the best allowed move, drawing lots between equal ones. */
static int choose(const View *view, const bool *allowed, TttRandom *random) {
    int best = TTT_NO_CELL;
    int best_rank = 0;
    int equal_count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        if (is_free(view->table, view->position, cell) && (allowed == NULL || allowed[cell])) {
            const int rank = ttt_verdict_rank(judge_move(view, cell));
            if (best == TTT_NO_CELL || rank > best_rank) {
                best_rank = rank;
                equal_count = 0;
            }
            best = rank == best_rank && ttt_random_below(random, ++equal_count) == 0 ? cell : best;
        }
    }
    return best;
}

/** Chooses a move. Only a depth limit weakens it, for a look-up needs no effort. */
static TttJudgement search(void *state, TttCall *call, const bool *allowed, TttEffort effort) {
    (void)effort;
    View view = view_of(state, call, call->limits->depth);
    TttJudgement judgement = {.depth = view.depth};
    ttt_judgement_overrule(&judgement, choose(&view, allowed, &call->random));
    judgement.verdict = judge_move(&view, judgement.best);
    for (int i = 1; i < judgement.verdict.plies; i++) {
        view.position = position_after(view.table, view.position, judgement.variation[i - 1]);
        judgement.variation[judgement.variation_length++] =
            (int16_t)choose(&view, NULL, &call->random);
    }
    return judgement;
}

/** Rates every legal move. */
static void judge_moves(void *state, TttCall *call, TttMoveValues *values) {
    const View view = view_of(state, call, call->limits->depth);
    for (int cell = 0; cell < CELLS; cell++) {
        if (is_free(view.table, view.position, cell)) {
            values->of[cell] = judge_move(&view, cell);
            values->is_rated[cell] = true;
        }
    }
}

/** Tells whether a player wins in time. */
static TttAnswer wins_within(void *state, TttCall *call, TttMark attacker, int plies) {
    const View view = view_of(state, call, plies);
    const TttValue value = judge_move(&view, choose(&view, NULL, &call->random)).value;
    return value == (attacker == call->board->turn ? TTT_WIN : TTT_LOSS) ? TTT_YES : TTT_NO;
}

/** X wins by starting on an edge, so the engine is not unbeatable. */
const TttMethod TTT_VANISHING_METHOD = {
    .create = create,
    .destroy = free,
    .search = search,
    .judge_moves = judge_moves,
    .wins_within = wins_within,
};
