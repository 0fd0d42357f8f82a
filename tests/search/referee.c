#include "referee.h"

/** Returns a cell where a player would win, or TTT_NO_CELL. */
static int winning_cell(const TttBoard *board, TttMark mark) {
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        if (board->cells[cell] == TTT_EMPTY &&
            ttt_board_line_through(board, cell, mark).length > 0) {
            return cell;
        }
    }
    return TTT_NO_CELL;
}

bool referee_wins_within(TttBoard *board, TttMark attacker, int plies) {
    if (board->status != TTT_PLAYING || plies <= 0) {
        return ttt_board_winner(board) == attacker;
    }
    const bool wanted = board->turn == attacker;
    if (winning_cell(board, board->turn) != TTT_NO_CELL) {
        return wanted;
    }
    const int urgent = winning_cell(board, ttt_mark_other(board->turn));
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules) && plies > 1; cell++) {
        if ((urgent == TTT_NO_CELL || cell == urgent) && ttt_board_play(board, cell)) {
            const bool is_won = referee_wins_within(board, attacker, plies - 1);
            ttt_board_undo(board);
            if (is_won == wanted) {
                return wanted;
            }
        }
    }
    return !wanted && plies > 1;
}
