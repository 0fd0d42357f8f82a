#include "ttt/core/board.h"

#include <string.h>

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

TttMark ttt_mark_other(TttMark mark) {
    return mark == TTT_X ? TTT_O : TTT_X;
}

char ttt_mark_letter(TttMark mark) {
    static const char letters[] = {[TTT_X] = 'X', [TTT_O] = 'O', [TTT_EMPTY] = ' '};
    return letters[mark];
}

const char *ttt_status_tag(TttStatus status) {
    static const char *const tags[] = {
        [TTT_PLAYING] = "playing", [TTT_X_WON] = "x_won", [TTT_O_WON] = "o_won", [TTT_TIE] = "tie"};
    return tags[status];
}

void ttt_board_init(TttBoard *board, TttRules rules) {
    *board = (TttBoard){.rules = rules, .status = TTT_PLAYING, .turn = TTT_X};
    memset(board->cells, TTT_EMPTY, sizeof board->cells);
}

bool ttt_board_can_play(const TttBoard *board, int cell) {
    return board->status == TTT_PLAYING && cell >= 0 && cell < ttt_rules_cell_count(board->rules) &&
           board->cells[cell] == TTT_EMPTY;
}

/** Judges the board after `mark` has played `cell`. A line on the last cell is a win, not a tie. */
static TttStatus status_after(const TttBoard *board, int cell, TttMark mark) {
    if (ttt_board_line_through(board, cell, mark).length > 0) {
        return mark == TTT_X ? TTT_X_WON : TTT_O_WON;
    }
    return ttt_board_free_count(board) == 0 ? TTT_TIE : TTT_PLAYING;
}

bool ttt_board_place(TttBoard *board, int cell, TttMark mark) {
    if (!ttt_board_can_play(board, cell)) {
        return false;
    }
    board->cells[cell] = (uint8_t)mark;
    board->moves[board->move_count++] = (int16_t)cell;
    board->turn = ttt_mark_other(mark);
    board->status = status_after(board, cell, mark);
    return true;
}

bool ttt_board_play(TttBoard *board, int cell) {
    return ttt_board_place(board, cell, board->turn);
}

bool ttt_board_undo(TttBoard *board) {
    const int cell = ttt_board_last_move(board);
    if (cell == TTT_NO_CELL) {
        return false;
    }
    board->turn = (TttMark)board->cells[cell];
    board->cells[cell] = TTT_EMPTY;
    board->moves[--board->move_count] = 0;
    board->status = TTT_PLAYING;
    return true;
}

void ttt_board_rewind(TttBoard *board, int move_count) {
    while (board->move_count > move_count && board->move_count > 0) {
        ttt_board_undo(board);
    }
}

int ttt_board_last_move(const TttBoard *board) {
    return board->move_count > 0 ? board->moves[board->move_count - 1] : TTT_NO_CELL;
}

int ttt_board_free_count(const TttBoard *board) {
    return ttt_rules_cell_count(board->rules) - board->move_count;
}

TttMark ttt_board_winner(const TttBoard *board) {
    if (board->status == TTT_X_WON) {
        return TTT_X;
    }
    return board->status == TTT_O_WON ? TTT_O : TTT_EMPTY;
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

TttLine ttt_board_line_through(const TttBoard *board, int cell, TttMark mark) {
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        const int behind = count_run(board, cell, mark, direction, -1);
        const int ahead = count_run(board, cell, mark, direction, 1);
        const int length = behind + 1 + ahead;
        if (ttt_rules_run_wins(board->rules, length)) {
            return (TttLine){.first = ttt_board_step(board, cell, direction, -behind),
                             .last = ttt_board_step(board, cell, direction, ahead),
                             .length = length,
                             .direction = direction};
        }
    }
    return (TttLine){0};
}

bool ttt_board_wins_at(const TttBoard *board, int cell, TttMark mark) {
    return board->cells[cell] == TTT_EMPTY && ttt_board_line_through(board, cell, mark).length > 0;
}

TttLine ttt_board_winning_line(const TttBoard *board) {
    const TttMark winner = ttt_board_winner(board);
    if (winner == TTT_EMPTY) {
        return (TttLine){0};
    }
    return ttt_board_line_through(board, ttt_board_last_move(board), winner);
}

bool ttt_board_line_holds(const TttBoard *board, TttLine line, int cell) {
    for (int steps = 0; steps < line.length; steps++) {
        if (ttt_board_step(board, line.first, line.direction, steps) == cell) {
            return true;
        }
    }
    return false;
}
