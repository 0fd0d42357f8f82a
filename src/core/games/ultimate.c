/* Ultimate: a square names the small board where the opponent plays; three won boards win. */
#include "ttt/core/ultimate.h"

#include <assert.h>

#include "game.h"

enum { SIDE = 3, WIDTH = SIDE * SIDE, CENTRE = 4, LINE_COUNT = 8, ALL_NINE = 0777 };

/** The lines of a 3×3: their squares as bits, their middle square, and their direction. */
static const struct {
    unsigned squares;
    int middle;
    TttDirection direction;
} LINES[LINE_COUNT] = {
    {0007, 1, TTT_ACROSS}, {0070, 4, TTT_ACROSS}, {0700, 7, TTT_ACROSS},  {0111, 3, TTT_DOWN},
    {0222, 4, TTT_DOWN},   {0444, 5, TTT_DOWN},   {0421, 4, TTT_FALLING}, {0124, 4, TTT_RISING},
};

int ttt_ultimate_board_of(int cell) {
    return cell / WIDTH / SIDE * SIDE + cell % WIDTH / SIDE;
}

int ttt_ultimate_square_of(int cell) {
    return cell / WIDTH % SIDE * SIDE + cell % SIDE;
}

int ttt_ultimate_cell(int small_board, int square) {
    const int row = small_board / SIDE * SIDE + square / SIDE;
    return row * WIDTH + small_board % SIDE * SIDE + square % SIDE;
}

const char *ttt_ultimate_board_label(int small_board) {
    static const char *const labels[TTT_ULTIMATE_BOARDS] = {
        // TRANSLATORS: this and the next eight are the places of Ultimate's small boards.
        N_("top left"),     N_("top middle"),  N_("top right"),     N_("middle left"), N_("centre"),
        N_("middle right"), N_("bottom left"), N_("bottom middle"), N_("bottom right")};
    assert(small_board >= 0 && small_board < TTT_ULTIMATE_BOARDS);
    return _(labels[small_board]);
}

/** Returns the squares of a small board that hold a mark, as bits. */
static unsigned squares_of(const TttBoard *board, int small_board, TttMark mark) {
    unsigned squares = 0;
    for (int square = 0; square < WIDTH; square++) {
        squares |= board->cells[ttt_ultimate_cell(small_board, square)] == mark ? 1U << square : 0;
    }
    return squares;
}

/** Returns the first line that lies within `held` and meets `touched`, or LINE_COUNT. */
static int find_line(unsigned held, unsigned touched) {
    int index = 0;
    while (index < LINE_COUNT &&
           ((LINES[index].squares & ~held) != 0 || (LINES[index].squares & touched) == 0)) {
        index++;
    }
    return index;
}

/** Tells whether a player has a line in a small board. */
static bool owns(const TttBoard *board, int small_board, TttMark mark) {
    return find_line(squares_of(board, small_board, mark), ALL_NINE) < LINE_COUNT;
}

TttStatus ttt_ultimate_status(const TttBoard *board, int small_board) {
    for (TttMark mark = TTT_X; mark <= TTT_O; mark++) {
        if (owns(board, small_board, mark)) {
            return ttt_status_won_by(mark);
        }
    }
    return squares_of(board, small_board, TTT_EMPTY) == 0 ? TTT_TIE : TTT_PLAYING;
}

bool ttt_ultimate_takes_board(const TttBoard *board, int cell, TttMark mark) {
    const int small_board = ttt_ultimate_board_of(cell);
    const unsigned square = 1U << ttt_ultimate_square_of(cell);
    return find_line(squares_of(board, small_board, mark) | square, square) < LINE_COUNT &&
           !owns(board, small_board, ttt_mark_other(mark));
}

/** Returns the small board that a played cell names, or TTT_ANY_BOARD if that is closed. */
static int target_of(const TttBoard *board, int cell) {
    const int named = ttt_ultimate_square_of(cell);
    return ttt_ultimate_status(board, named) == TTT_PLAYING ? named : TTT_ANY_BOARD;
}

int ttt_ultimate_target(const TttBoard *board) {
    return board->move_count > 0 ? target_of(board, ttt_board_last_move(board)) : TTT_ANY_BOARD;
}

int ttt_ultimate_target_after(const TttBoard *board, int cell) {
    TttBoard next = *board;
    next.cells[cell] = (uint8_t)board->turn;
    return target_of(&next, cell);
}

/** Refuses a cell outside the board that the last move named, or in a closed one. */
static TttCellFault check(const TttBoard *board, int cell, TttMark mark) {
    (void)mark;
    const int small_board = ttt_ultimate_board_of(cell);
    const int target = ttt_ultimate_target(board);
    if (target != TTT_ANY_BOARD) {
        return small_board == target ? TTT_CELL_OK : TTT_CELL_WRONG_BOARD;
    }
    return ttt_ultimate_status(board, small_board) == TTT_PLAYING ? TTT_CELL_OK
                                                                  : TTT_CELL_CLOSED_BOARD;
}

/** Says where one may play instead. */
static TttText refusal(const TttBoard *board, int cell, TttCellFault fault) {
    const TttRules rules = board->rules;
    if (fault == TTT_CELL_CLOSED_BOARD) {
        return ttt_text(_("%s is in a board that is already won. Play in any open board."),
                        ttt_cell_name(rules, cell).text);
    }
    const int target = ttt_ultimate_target(board);
    // TRANSLATORS: a cell, the last move, a place such as “top left”, and that board's corners.
    return ttt_text(
        _("%s is in the wrong board. %s sends you to the %s board, from %s to %s."),
        ttt_cell_name(rules, cell).text, ttt_cell_name(rules, ttt_board_last_move(board)).text,
        ttt_ultimate_board_label(target), ttt_cell_name(rules, ttt_ultimate_cell(target, 0)).text,
        ttt_cell_name(rules, ttt_ultimate_cell(target, WIDTH - 1)).text);
}

/** Returns the line of three won boards, from centre to centre. */
static TttLine line(const TttBoard *board, int cell, TttMark mark) {
    if (!ttt_ultimate_takes_board(board, cell, mark)) {
        return (TttLine){0};
    }
    const unsigned taken = 1U << ttt_ultimate_board_of(cell);
    unsigned won = taken;
    for (int small_board = 0; small_board < TTT_ULTIMATE_BOARDS; small_board++) {
        won |= owns(board, small_board, mark) ? 1U << small_board : 0;
    }
    const int index = find_line(won, taken);
    if (index == LINE_COUNT) {
        return (TttLine){0};
    }
    return ttt_board_span(board, ttt_ultimate_cell(LINES[index].middle, CENTRE),
                          LINES[index].direction, SIDE, SIDE);
}

/** A line wins. Without one it is a tie once every small board is closed. */
static TttStatus status(const TttBoard *board, TttMark line_owner) {
    for (int small_board = 0; small_board < TTT_ULTIMATE_BOARDS; small_board++) {
        if (line_owner == TTT_EMPTY && ttt_ultimate_status(board, small_board) == TTT_PLAYING) {
            return TTT_PLAYING;
        }
    }
    return ttt_status_won_by(line_owner);
}

/** Refuses a small board that both players have won. */
static bool accepts(const TttBoard *board, TttText *why) {
    for (int small_board = 0; small_board < TTT_ULTIMATE_BOARDS; small_board++) {
        if (owns(board, small_board, TTT_X) && owns(board, small_board, TTT_O)) {
            *why = ttt_text(_("Both X and O have a line in the %s board."),
                            ttt_ultimate_board_label(small_board));
            return false;
        }
    }
    return true;
}

/** Returns where the next move must go. */
static uint64_t hidden_state(const TttBoard *board) {
    return (uint64_t)ttt_ultimate_target(board);
}

/** Explains the rules. */
static TttText describe(TttRules rules) {
    (void)rules;
    return ttt_text("%s",
                    _("Three in a row wins a small board, and three small boards in a row win "
                      "the game. The square that you play sends your opponent to the small "
                      "board in the same place. If that board is won or full, they may play "
                      "in any open one."));
}

const TttGame TTT_ULTIMATE_GAME = {
    .tag = "ultimate",
    .label = N_("Ultimate"),
    .usual = {.width = WIDTH, .height = WIDTH, .line = SIDE, .game = TTT_GAME_ULTIMATE},
    .describe = describe,
    .line = line,
    .status = status,
    .check = check,
    .refusal = refusal,
    .accepts = accepts,
    .hidden_state = hidden_state,
};
