/* Reads a board's history, and the runs of marks on it. */
#include "ttt/core/board_state.h"

#include <assert.h>

/** One step along each direction. */
static const struct {
    int columns;
    int rows;
} STEPS[TTT_DIRECTION_COUNT] = {
    [TTT_ACROSS] = {1, 0},
    [TTT_DOWN] = {0, 1},
    [TTT_FALLING] = {1, 1},
    [TTT_RISING] = {1, -1},
};

int ttt_board_last_move(const TttBoard *board) {
    return board->move_count > 0 ? board->moves[board->move_count - 1] : TTT_NO_CELL;
}

TttMark ttt_board_mover(const TttBoard *board, int index) {
    assert(index >= 0 && index <= board->move_count);
    return index < board->move_count ? (TttMark)board->movers[index] : board->turn;
}

int ttt_board_free_count(const TttBoard *board) {
    const int marks = board->setup_count + board->move_count - board->vanished_count;
    return ttt_rules_cell_count(board->rules) - marks;
}

TttMark ttt_board_winner(const TttBoard *board) {
    if (board->status == TTT_X_WON) {
        return TTT_X;
    }
    return board->status == TTT_O_WON ? TTT_O : TTT_EMPTY;
}

bool ttt_board_is_set_up(const TttBoard *board) {
    return board->setup_count > 0 || ttt_board_mover(board, 0) == TTT_O;
}

int ttt_board_step(const TttBoard *board, int cell, TttDirection direction, int steps) {
    const int column = cell % board->rules.width + STEPS[direction].columns * steps;
    const int row = cell / board->rules.width + STEPS[direction].rows * steps;
    return ttt_rules_cell_at(board->rules, column, row);
}

/** Counts the marks that follow `cell` without a gap: forwards for a `way` of 1, back for -1. */
static int count_run(const TttBoard *board, int cell, TttMark mark, TttDirection direction,
                     int way) {
    int count = 0;
    int next = ttt_board_step(board, cell, direction, way);
    while (next != TTT_NO_CELL && board->cells[next] == mark) {
        count++;
        next = ttt_board_step(board, next, direction, way);
    }
    return count;
}

TttLine ttt_board_span(const TttBoard *board, int cell, TttDirection direction, int behind,
                       int ahead) {
    const int stride = STEPS[direction].rows * board->rules.width + STEPS[direction].columns;
    return (TttLine){.first = cell - behind * stride,
                     .last = cell + ahead * stride,
                     .length = behind + 1 + ahead,
                     .direction = direction};
}

TttLine ttt_grid_run(const TttBoard *board, int cell, TttMark mark, TttDirection direction) {
    return ttt_board_span(board, cell, direction, count_run(board, cell, mark, direction, -1),
                          count_run(board, cell, mark, direction, 1));
}

TttLine ttt_board_straight_line(const TttBoard *board, TttRules rules, int cell, TttMark mark) {
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        const TttLine run = ttt_grid_run(board, cell, mark, direction);
        if (ttt_rules_run_wins(rules, run.length)) {
            return run;
        }
    }
    return (TttLine){0};
}

bool ttt_board_line_holds(const TttBoard *board, TttLine line, int cell) {
    for (int steps = 0; steps < line.length; steps++) {
        if (ttt_board_step(board, line.first, line.direction, steps) == cell) {
            return true;
        }
    }
    return false;
}
