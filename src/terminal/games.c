/* The terminal's table of games. Every sign for a free cell is one that a diagram may have. */
#include "games.h"

#include "ttt/core/renju.h"
#include "ttt/core/ultimate.h"
#include "ttt/core/vanishing.h"

enum { PLAYABLE_SIGN = '_', FORBIDDEN_SIGN = '-', SMALL_BOARD_SIDE = 3 };

TttText ttt_games_list_cells(TttRules rules, const TttCellList *cells) {
    TttText list = {0};
    for (int index = 0; index < cells->count; index++) {
        ttt_text_join(&list, ", ", ttt_cell_name(rules, cells->cells[index]).text);
    }
    return list;
}

/** Finds the cells that may be played. */
static bool list_legal(const TttBoard *board, TttCellList *cells) {
    *cells = ttt_board_legal_moves(board);
    return true;
}

/** Lights the cells that may be played. */
static void light_legal(const TttBoard *board, int cell, TttCellLook *look) {
    if (ttt_board_can_play(board, cell)) {
        *look = (TttCellLook){.sign = PLAYABLE_SIGN, .tint = board->turn};
    }
}

/** Vanishing: dims the marks that go next. */
static void dim_oldest(const TttBoard *board, int cell, TttCellLook *look) {
    if (board->status == TTT_PLAYING && look->tint != TTT_EMPTY) {
        look->is_dim = cell == ttt_vanishing_next_to_go(board, look->tint);
    }
}

/** Vanishing: names the marks that go next, the mover's first. */
static TttText remark_vanishing(const TttBoard *board) {
    const TttMark marks[] = {board->turn, ttt_mark_other(board->turn)};
    TttText remark = {0};
    for (int index = 0; index < TTT_COUNT(marks) && board->status == TTT_PLAYING; index++) {
        const int cell = ttt_vanishing_next_to_go(board, marks[index]);
        if (cell != TTT_NO_CELL) {
            // TRANSLATORS: a cell, then X or O.
            ttt_text_join(&remark, " ",
                          ttt_text(_("%s vanishes with %c's next move."),
                                   ttt_cell_name(board->rules, cell).text,
                                   ttt_mark_letter(marks[index]))
                              .text);
        }
    }
    return remark;
}

/** Returns who has won one of Ultimate's small boards, or TTT_EMPTY. */
static TttMark owner_of(const TttBoard *board, int small_board) {
    const TttStatus status = ttt_ultimate_status(board, small_board);
    if (status == TTT_X_WON || status == TTT_O_WON) {
        return status == TTT_X_WON ? TTT_X : TTT_O;
    }
    return TTT_EMPTY;
}

/** Ultimate: lights the open boards, and gives a won board its owner's colour. */
static void restyle_ultimate(const TttBoard *board, int cell, TttCellLook *look) {
    const int small_board = ttt_ultimate_board_of(cell);
    const TttMark owner = owner_of(board, small_board);
    const int centre = ttt_ultimate_cell(small_board, TTT_ULTIMATE_BOARDS / 2);
    light_legal(board, cell, look);
    if (owner != TTT_EMPTY) {
        look->is_dim = board->cells[cell] == ttt_mark_other(owner);
        look->tint = owner;
        look->is_in_line = ttt_board_line_holds(board, ttt_board_winning_line(board), centre);
    }
}

/** Ultimate: says which small boards a player has won, if any. */
static void append_won_boards(TttText *remark, const TttBoard *board, TttMark mark) {
    TttText places = {0};
    for (int small_board = 0; small_board < TTT_ULTIMATE_BOARDS; small_board++) {
        if (owner_of(board, small_board) == mark) {
            ttt_text_join(&places, ", ", ttt_ultimate_board_label(small_board));
        }
    }
    if (places.text[0] != '\0') {
        // TRANSLATORS: X or O, and places such as “top left, centre”.
        ttt_text_join(
            remark, " ",
            ttt_text(_("Boards won by %c: %s."), ttt_mark_letter(mark), places.text).text);
    }
}

/** Ultimate: says who has won which boards, and where to play. */
static TttText remark_ultimate(const TttBoard *board) {
    const int target = ttt_ultimate_target(board);
    TttText remark = {0};
    append_won_boards(&remark, board, TTT_X);
    append_won_boards(&remark, board, TTT_O);
    if (board->status == TTT_PLAYING && target == TTT_ANY_BOARD) {
        ttt_text_join(&remark, " ", _("Play in any open board."));
    } else if (board->status == TTT_PLAYING) {
        const TttCellName first = ttt_cell_name(board->rules, ttt_ultimate_cell(target, 0));
        const TttCellName last =
            ttt_cell_name(board->rules, ttt_ultimate_cell(target, TTT_ULTIMATE_BOARDS - 1));
        // TRANSLATORS: a small board's place, such as “top left”, and its first and last cells.
        ttt_text_join(&remark, " ",
                      ttt_text(_("Board to play in: %s, %s to %s."),
                               ttt_ultimate_board_label(target), first.text, last.text)
                          .text);
    }
    return remark;
}

/** Misère: reminds the players of the rule. */
static TttText remark_misere(const TttBoard *board) {
    return board->status == TTT_TIE ? (TttText){0} : ttt_text("%s", _("A line loses."));
}

/** Renju: finds the cells that are forbidden, when X is to move. */
static bool list_forbidden(const TttBoard *board, TttCellList *cells) {
    *cells = ttt_renju_forbidden_cells(board);
    return board->turn == TTT_X;
}

/** Renju: marks the forbidden cells. */
static void mark_forbidden(const TttBoard *board, int cell, TttCellLook *look) {
    if (ttt_cell_check(board, cell) == TTT_CELL_FORBIDDEN) {
        *look = (TttCellLook){.sign = FORBIDDEN_SIGN, .tint = TTT_X};
    }
}

/** Renju: names the forbidden cells, or the forbidden move that lost a recorded game. */
static TttText remark_renju(const TttBoard *board) {
    const TttCellList cells = ttt_renju_forbidden_cells(board);
    if (board->is_forfeit) {
        return ttt_text(_("%s is forbidden for X, so X loses."),
                        ttt_cell_name(board->rules, ttt_board_last_move(board)).text);
    }
    if (cells.count == 0) {
        return (TttText){0};
    }
    // TRANSLATORS: a list of cells.
    return ttt_text(_("Forbidden for X: %s."), ttt_games_list_cells(board->rules, &cells).text);
}

static const TttTerminalGame GAMES[TTT_GAME_COUNT] = {
    [TTT_GAME_VANISHING] = {.restyle = dim_oldest, .remark = remark_vanishing},
    [TTT_GAME_ULTIMATE] = {.how_to_move = N_("Type a cell, like E5. Type help for the commands."),
                           .block_side = SMALL_BOARD_SIDE,
                           .restyle = restyle_ultimate,
                           .remark = remark_ultimate,
                           .list_key = "legal",
                           .list = list_legal},
    [TTT_GAME_GRAVITY] = {.how_to_move =
                              N_("Type a column, like B or 2. Type help for the commands."),
                          .restyle = light_legal,
                          .list_key = "legal",
                          .list = list_legal},
    [TTT_GAME_MISERE] = {.remark = remark_misere},
    [TTT_GAME_RENJU] = {.how_to_move = N_("Type a cell, like H8. Type help for the commands."),
                        .restyle = mark_forbidden,
                        .remark = remark_renju,
                        .list_key = "forbidden",
                        .list = list_forbidden},
};

const TttTerminalGame *ttt_games_row(TttGameKind game) {
    return &GAMES[game];
}

TttCellLook ttt_games_look(const TttBoard *board, int cell) {
    const TttTerminalGame *game = &GAMES[board->rules.game];
    TttCellLook look = {
        .tint = (TttMark)board->cells[cell],
        .is_dim = board->cells[cell] == TTT_EMPTY,
        .is_in_line = ttt_board_line_holds(board, ttt_board_winning_line(board), cell),
    };
    if (game->restyle != NULL) {
        game->restyle(board, cell, &look);
    }
    return look;
}
