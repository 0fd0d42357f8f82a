#include "plain.h"

#include <string.h>

#include "ttt/core/game.h"

/** Returns the cell at a square of a small board. */
static int cell_at(int small, int square) {
    return small / 3 * 27 + small % 3 * 3 + square / 3 * 9 + square % 3;
}

/** Returns the small board that holds a cell. */
static int board_at(int cell) {
    return cell / 27 * 3 + cell % 9 / 3;
}

/** Returns the mark with a line on a 3×3 grid, or TTT_EMPTY. */
static TttMark line_owner(const uint8_t grid[9]) {
    static const int lines[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                    {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
    for (int i = 0; i < 8; i++) {
        const TttMark mark = grid[lines[i][0]];
        if (mark != TTT_EMPTY && mark == grid[lines[i][1]] && mark == grid[lines[i][2]]) {
            return mark;
        }
    }
    return TTT_EMPTY;
}

/** Notes who has won a small board. */
static void judge_board(Plain *plain, int small) {
    uint8_t grid[9] = {0};
    for (int square = 0; square < 9; square++) {
        grid[square] = plain->cells[cell_at(small, square)];
    }
    plain->owners[small] = (uint8_t)line_owner(grid);
}

/** Counts the cells that can still be played in a small board. */
static int vacancies_in(const Plain *plain, int small) {
    int count = 0;
    for (int square = 0; square < 9 && plain->owners[small] == TTT_EMPTY; square++) {
        count += plain->cells[cell_at(small, square)] == TTT_EMPTY;
    }
    return count;
}

/** Returns the board that a move names. */
static int named_by(int cell) {
    return cell / 9 % 3 * 3 + cell % 3;
}

Plain plain_of(const TttBoard *board) {
    const int moves = board->move_count;
    Plain plain = {.turn = board->turn,
                   .sent_to = moves > 0 ? named_by(board->moves[moves - 1]) : -1};
    memcpy(plain.cells, board->cells, sizeof plain.cells);
    for (int small = 0; small < 9; small++) {
        judge_board(&plain, small);
    }
    return plain;
}

TttMark plain_winner(const Plain *plain) {
    return line_owner(plain->owners);
}

bool plain_allows(const Plain *plain, int cell) {
    const int small = board_at(cell);
    return plain->cells[cell] == TTT_EMPTY && plain->owners[small] == TTT_EMPTY &&
           (plain->sent_to < 0 || plain->sent_to == small ||
            vacancies_in(plain, plain->sent_to) == 0) &&
           plain_winner(plain) == TTT_EMPTY;
}

Plain plain_after(Plain plain, int cell) {
    plain.cells[cell] = (uint8_t)plain.turn;
    judge_board(&plain, board_at(cell));
    plain.sent_to = named_by(cell);
    plain.turn = plain.turn == TTT_X ? TTT_O : TTT_X;
    return plain;
}

/** Is plain alpha-beta, with the plies of a win counted from `ply` plies ago. */
static int negamax(const Plain *plain, int ply, int plies, int alpha, int beta) {
    if (plain_winner(plain) != TTT_EMPTY) {
        return ply - PLAIN_WIN;
    }
    bool has_move = false;
    for (int cell = 0; cell < 81 && alpha < beta && ply < plies; cell++) {
        if (plain->cells[cell] == TTT_EMPTY && plain_allows(plain, cell)) {
            const Plain next = plain_after(*plain, cell);
            const int score = -negamax(&next, ply + 1, plies, -beta, -alpha);
            alpha = score > alpha ? score : alpha;
            has_move = true;
        }
    }
    return has_move ? alpha : 0;
}

int plain_solve(const Plain *plain, int plies) {
    return negamax(plain, 0, plies, -PLAIN_WIN, PLAIN_WIN);
}

int plain_solve_move(const Plain *plain, int cell, int plies) {
    const Plain next = plain_after(*plain, cell);
    return -negamax(&next, 1, plies, -PLAIN_WIN, PLAIN_WIN);
}

/** Plays a random move. */
static void play_at_random(TttBoard *board, TttRandom *random) {
    const TttCellList legal = ttt_board_legal_moves(board);
    assert_true(ttt_board_play(board, legal.cells[ttt_random_below(random, legal.count)]));
}

TttBoard random_game(TttRandom *random, int moves) {
    TttBoard board = {0};
    ttt_board_init(&board, ttt_game_rules(TTT_GAME_ULTIMATE));
    while (board.status == TTT_PLAYING && board.move_count < moves) {
        play_at_random(&board, random);
    }
    return board;
}

/** Counts the cells that can still be played in all small boards. */
static int vacancies_of(const TttBoard *board) {
    const Plain plain = plain_of(board);
    int count = 0;
    for (int small = 0; small < 9; small++) {
        count += vacancies_in(&plain, small);
    }
    return count;
}

TttBoard random_endgame(TttRandom *random, int vacancies) {
    TttBoard board = random_game(random, 0);
    while (board.status != TTT_PLAYING || vacancies_of(&board) > vacancies) {
        if (board.status == TTT_PLAYING) {
            play_at_random(&board, random);
        } else {
            board = random_game(random, 0);
        }
    }
    return board;
}
