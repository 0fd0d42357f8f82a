#include "oracle.h"

#include <stdlib.h>

enum { HORIZON = 20, QUIET_TRIES = 30 };

/** A search over the empty cells of one board. Positions are numbered in base three. */
typedef struct {
    TttBoard board;
    int count;
    int cells[ORACLE_MOST_EMPTY];
    int powers[ORACLE_MOST_EMPTY];
    uint8_t *known; /**< Each position's score plus HORIZON, or 0. */
} Oracle;

/** Scores a move: HORIZON less the plies for a win, the negative for a loss, 0 for a draw. */
static int score_move(Oracle *oracle, int key, int index) {
    key += oracle->powers[index] * (1 + (int)oracle->board.turn);
    if (oracle->known[key] != 0) {
        return oracle->known[key] - HORIZON;
    }
    ttt_board_play(&oracle->board, oracle->cells[index]);
    int reply = -HORIZON;
    for (int i = 0; i < oracle->count && reply < HORIZON - 1; i++) {
        if (ttt_board_can_play(&oracle->board, oracle->cells[i])) {
            const int score = score_move(oracle, key, i);
            reply = score > reply ? score : reply;
        }
    }
    const int score = oracle->board.status == TTT_TIE ? 0 : (reply > 0) - (reply < 0) - reply;
    ttt_board_undo(&oracle->board);
    oracle->known[key] = (uint8_t)(score + HORIZON);
    return score;
}

void oracle_judge_moves(const TttBoard *board, TttVerdict *verdicts) {
    Oracle oracle = {.board = *board};
    int positions = 1;
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        if (ttt_board_can_play(board, cell)) {
            assert_true(oracle.count < ORACLE_MOST_EMPTY);
            oracle.cells[oracle.count] = cell;
            oracle.powers[oracle.count++] = positions;
            positions *= 3;
        }
    }
    oracle.known = calloc((size_t)positions, 1);
    for (int i = 0; i < oracle.count; i++) {
        const int score = score_move(&oracle, 0, i);
        const TttVerdict decided = {.value = score > 0 ? TTT_WIN : TTT_LOSS,
                                    .plies = HORIZON - abs(score)};
        verdicts[oracle.cells[i]] = score == 0 ? (TttVerdict){.value = TTT_DRAW} : decided;
    }
    free(oracle.known);
}

/** Orders verdicts: more is better. */
static int rank_of(TttVerdict verdict) {
    if (verdict.value == TTT_DRAW) {
        return 0;
    }
    return verdict.value == TTT_WIN ? HORIZON - verdict.plies : verdict.plies - HORIZON;
}

TttVerdict oracle_best(const TttBoard *board, const TttVerdict *verdicts) {
    TttVerdict best = {.value = TTT_LOSS};
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        if (ttt_board_can_play(board, cell) && rank_of(verdicts[cell]) > rank_of(best)) {
            best = verdicts[cell];
        }
    }
    return best;
}

int random_move(const TttBoard *board, TttRandom *random) {
    int cell = TTT_NO_CELL;
    while (!ttt_board_can_play(board, cell)) {
        cell = ttt_random_below(random, ttt_rules_cell_count(board->rules));
    }
    return cell;
}

/** Tells whether the last move made a line, or threatens one. */
static bool is_loud(const TttBoard *board) {
    const int last = ttt_board_last_move(board);
    bool threatens = board->status != TTT_PLAYING;
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        for (int steps = 1 - board->rules.line; steps < board->rules.line; steps++) {
            const int cell = ttt_board_step(board, last, direction, steps);
            threatens = threatens || (cell != TTT_NO_CELL &&
                                      ttt_board_wins_at(board, cell, ttt_mark_other(board->turn)));
        }
    }
    return threatens;
}

TttBoard random_position(TttRules rules, int empty, TttRandom *random) {
    TttBoard board = {0};
    ttt_board_init(&board, rules);
    // Now and then a player moves twice, as in positions that come without an order.
    while (board.move_count < ttt_rules_cell_count(rules) - empty) {
        const TttMark mark = ttt_random_below(random, 20) == 0 ? TTT_O : board.turn;
        ttt_board_place(&board, random_move(&board, random), mark);
        for (int tries = 0; tries < QUIET_TRIES && is_loud(&board); tries++) {
            ttt_board_undo(&board);
            ttt_board_play(&board, random_move(&board, random));
        }
        if (board.status != TTT_PLAYING) {
            ttt_board_rewind(&board, board.move_count * 3 / 4);
        }
    }
    return board;
}

TttLimits within_nodes(uint64_t nodes, uint64_t seed) {
    return (TttLimits){.nodes = nodes, .seed = seed, .level = TTT_BEST};
}

int make_engine(void **state) {
    *state = ttt_engine_create(TTT_DEFAULT_MEMORY);
    return *state == NULL;
}

int free_engine(void **state) {
    ttt_engine_destroy(*state);
    return 0;
}
