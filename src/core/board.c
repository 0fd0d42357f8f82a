/* Makes and takes back moves, asking the game's table for every rule. */
#include "ttt/core/board.h"

#include <assert.h>
#include <string.h>

#include "games/game.h"
#include "ttt/core/random.h"

/** Returns the table of the game on a board. */
static const TttGame *game_of(const TttBoard *board) {
    return ttt_game(board->rules.game);
}

void ttt_board_init(TttBoard *board, TttRules rules) {
    *board = (TttBoard){.rules = rules, .status = TTT_PLAYING, .turn = TTT_X};
    memset(board->setup, TTT_EMPTY, sizeof board->setup);
    memset(board->cells, TTT_EMPTY, sizeof board->cells);
}

/** Tells why `mark` may not play a cell of the board, even if the game is on. */
static TttCellFault check_cell(const TttBoard *board, int cell, TttMark mark) {
    if (board->cells[cell] != TTT_EMPTY) {
        return TTT_CELL_TAKEN;
    }
    const TttGame *game = game_of(board);
    return game->check != NULL ? game->check(board, cell, mark) : TTT_CELL_OK;
}

/** Tells why `mark` may not play a cell now. */
static TttCellFault check_move(const TttBoard *board, int cell, TttMark mark) {
    if (board->status != TTT_PLAYING) {
        return TTT_CELL_GAME_OVER;
    }
    const bool is_inside = cell >= 0 && cell < ttt_rules_cell_count(board->rules);
    return is_inside ? check_cell(board, cell, mark) : TTT_CELL_OFF_BOARD;
}

TttCellFault ttt_cell_check(const TttBoard *board, int cell) {
    return check_move(board, cell, board->turn);
}

bool ttt_board_can_play(const TttBoard *board, int cell) {
    return ttt_cell_check(board, cell) == TTT_CELL_OK;
}

TttCellList ttt_board_legal_moves(const TttBoard *board) {
    TttCellList list = {0};
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        if (ttt_board_can_play(board, cell)) {
            list.cells[list.count++] = (int16_t)cell;
        }
    }
    return list;
}

int ttt_board_moves_left(const TttBoard *board) {
    const int most = game_of(board)->most_moves;
    return most > 0 ? most - board->move_count : ttt_board_free_count(board);
}

TttLine ttt_board_line_through(const TttBoard *board, int cell, TttMark mark) {
    return game_of(board)->line(board, cell, mark);
}

/** Makes a move that has been checked, and judges the board after it. */
static void make_move(TttBoard *board, int cell, TttMark mark) {
    const TttGame *game = game_of(board);
    assert(board->move_count < TTT_MAX_CELLS);
    if (game->apply != NULL) {
        game->apply(board, mark);
    }
    board->cells[cell] = (uint8_t)mark;
    board->movers[board->move_count] = (uint8_t)mark;
    board->moves[board->move_count++] = (int16_t)cell;
    board->turn = ttt_mark_other(mark);
    board->status =
        game->status(board, game->line(board, cell, mark).length > 0 ? mark : TTT_EMPTY);
    if (board->status == TTT_PLAYING && ttt_board_moves_left(board) == 0) {
        board->status = TTT_TIE;
    }
}

bool ttt_board_place(TttBoard *board, int cell, TttMark mark) {
    if (check_move(board, cell, mark) != TTT_CELL_OK) {
        return false;
    }
    make_move(board, cell, mark);
    return true;
}

bool ttt_board_play(TttBoard *board, int cell) {
    return ttt_board_place(board, cell, board->turn);
}

bool ttt_board_replay(TttBoard *board, int cell) {
    if (ttt_cell_check(board, cell) != TTT_CELL_FORBIDDEN) {
        return ttt_board_play(board, cell);
    }
    make_move(board, cell, board->turn);
    board->status = ttt_status_won_by(board->turn);
    board->is_forfeit = true;
    return true;
}

bool ttt_board_undo(TttBoard *board) {
    const int cell = ttt_board_last_move(board);
    if (cell == TTT_NO_CELL) {
        return false;
    }
    board->move_count--;
    board->turn = (TttMark)board->movers[board->move_count];
    board->cells[cell] = TTT_EMPTY;
    board->moves[board->move_count] = 0;
    board->movers[board->move_count] = 0;
    board->status = TTT_PLAYING;
    board->is_forfeit = false;
    if (game_of(board)->revert != NULL) {
        game_of(board)->revert(board, board->turn);
    }
    return true;
}

TttBoard ttt_board_after(const TttBoard *board, int cell) {
    assert(ttt_board_can_play(board, cell));
    TttBoard after = *board;
    ttt_board_play(&after, cell);
    return after;
}

TttBoard ttt_board_before(const TttBoard *board) {
    TttBoard before = *board;
    ttt_board_undo(&before);
    return before;
}

void ttt_board_rewind(TttBoard *board, int move_count) {
    while (board->move_count > move_count && board->move_count > 0) {
        ttt_board_undo(board);
    }
}

bool ttt_board_wins_at(const TttBoard *board, int cell, TttMark mark) {
    return board->cells[cell] == TTT_EMPTY &&
           ttt_board_line_through(board, cell, mark).length > 0 &&
           check_cell(board, cell, mark) == TTT_CELL_OK &&
           game_of(board)->status(board, mark) == ttt_status_won_by(mark);
}

TttLine ttt_board_find_line(const TttBoard *board, TttMark mark) {
    TttLine line = {0};
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules) && line.length == 0; cell++) {
        line = board->cells[cell] == mark ? ttt_board_line_through(board, cell, mark) : line;
    }
    return line;
}

TttLine ttt_board_winning_line(const TttBoard *board) {
    if (ttt_board_winner(board) == TTT_EMPTY || board->is_forfeit) {
        return (TttLine){0};
    }
    if (board->move_count > 0) {
        return ttt_board_line_through(board, ttt_board_last_move(board),
                                      ttt_board_mover(board, board->move_count - 1));
    }
    const TttLine line = ttt_board_find_line(board, TTT_X);
    return line.length > 0 ? line : ttt_board_find_line(board, TTT_O);
}

/** Mixes one more number into a hash. */
static uint64_t mix(uint64_t hash, uint64_t number) {
    TttRandom random = {hash ^ number};
    return ttt_random_next(&random);
}

uint64_t ttt_board_hash(const TttBoard *board) {
    const TttRules rules = board->rules;
    const TttGame *game = game_of(board);
    const int header[] = {(int)rules.game, rules.width, rules.height,
                          rules.line,      rules.exact, (int)board->turn};
    uint64_t hash = mix(0, game->hidden_state != NULL ? game->hidden_state(board) : 0);
    for (int index = 0; index < TTT_COUNT(header); index++) {
        hash = mix(hash, (uint64_t)header[index]);
    }
    for (int cell = 0; cell < ttt_rules_cell_count(rules); cell++) {
        if (board->cells[cell] != TTT_EMPTY) {
            hash = mix(hash, (uint64_t)cell * TTT_PLAYER_COUNT + board->cells[cell]);
        }
    }
    return hash;
}
