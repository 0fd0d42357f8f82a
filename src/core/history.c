/* Marks, results, and what a board's history says, none of which depends on the game. */
#include <assert.h>

#include "history.h"
#include "ttt/core/setup.h"

TttMark ttt_mark_other(TttMark mark) {
    return mark == TTT_X ? TTT_O : TTT_X;
}

char ttt_mark_letter(TttMark mark) {
    static const char letters[] = {[TTT_X] = 'X', [TTT_O] = 'O', [TTT_EMPTY] = ' '};
    return letters[mark];
}

TttStatus ttt_status_won_by(TttMark winner) {
    static const TttStatus results[] = {
        [TTT_X] = TTT_X_WON, [TTT_O] = TTT_O_WON, [TTT_EMPTY] = TTT_TIE};
    return results[winner];
}

const char *ttt_status_tag(TttStatus status) {
    static const char *const tags[] = {
        [TTT_PLAYING] = "playing", [TTT_X_WON] = "x_won", [TTT_O_WON] = "o_won", [TTT_TIE] = "tie"};
    return tags[status];
}

TttMark ttt_board_winner(const TttBoard *board) {
    if (board->status == TTT_X_WON) {
        return TTT_X;
    }
    return board->status == TTT_O_WON ? TTT_O : TTT_EMPTY;
}

int ttt_board_last_move(const TttBoard *board) {
    return board->move_count > 0 ? board->moves[board->move_count - 1] : TTT_NO_CELL;
}

TttMark ttt_board_mover(const TttBoard *board, int index) {
    assert(index >= 0 && index <= board->move_count);
    return index < board->move_count ? (TttMark)board->movers[index] : board->turn;
}

// `setup` holds a mark plus one, so that a zeroed board has none.
void ttt_history_set_up(TttBoard *board, int cell, TttMark mark) {
    assert(board->move_count == 0 && board->cells[cell] == TTT_EMPTY && mark != TTT_EMPTY);
    board->cells[cell] = (uint8_t)mark;
    board->setup[cell] = (uint8_t)(mark + 1);
    board->setup_count++;
}

TttMark ttt_board_setup_mark(const TttBoard *board, int cell) {
    return board->setup[cell] == 0 ? TTT_EMPTY : (TttMark)(board->setup[cell] - 1);
}

bool ttt_board_is_set_up(const TttBoard *board) {
    return board->setup_count > 0 || ttt_board_mover(board, 0) == TTT_O;
}
