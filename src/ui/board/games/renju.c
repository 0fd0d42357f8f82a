/* Renju's view: the cells that are forbidden to X, and the lines that forbid them. */
#include "ttt/core/renju.h"

#include <math.h>

#include "board/games/game_view.h"
#include "kit/draw.h"

static const float SIGN_SHARE = 0.5F;
static const float BAR_SHARE = 0.62F;

/** Draws a no-entry sign on a cell. */
static void draw_sign(Gui *gui, const Grid *grid, int cell) {
    const Point centre = grid_centre(grid, cell);
    const float size = grid->pitch * SIGN_SHARE;
    const float reach = size * BAR_SHARE / 2 - HAIRLINE;
    draw_dot(gui, centre, size, gui->theme->danger);
    draw_line(gui, (Point){centre.x - reach, centre.y}, (Point){centre.x + reach, centre.y},
              fmaxf(size / 6, HAIRLINE), gui->theme->on_accent);
}

/** Draws the lines of the foul that an X on a cell is. */
static void draw_foul(Gui *gui, const BoardView *view, int cell) {
    const TttFoul foul = ttt_renju_foul(view->board, cell);
    for (int index = 0; index < foul.line_count; index++) {
        cells_draw_band(gui, &view->grid, foul.lines[index], gui->theme->danger);
    }
}

/** Returns the cells that get a sign: X's while X is to move, and for the coach at any time. */
static TttCellList signed_cells(const BoardView *view) {
    TttBoard board = *view->board;
    board.turn = view->is_coached ? TTT_X : board.turn;
    return ttt_renju_forbidden_cells(&board);
}

/** Marks the forbidden cells. The one aimed at, or the one that lost the game, gets its lines. */
static void draw_overlay(Gui *gui, const BoardView *view) {
    const TttCellList forbidden = signed_cells(view);
    for (int index = 0; index < forbidden.count; index++) {
        if (forbidden.cells[index] == view->aim) {
            draw_foul(gui, view, view->aim);
        }
        draw_sign(gui, &view->grid, forbidden.cells[index]);
    }
    if (view->board->is_forfeit) {
        draw_foul(gui, view, ttt_board_last_move(view->board));
    }
}

/** Explains the signs, while there are any. */
static const char *tip(const TttBoard *board) {
    return ttt_renju_forbidden_cells(board).count > 0 ? _("X may not play on a no-entry sign")
                                                      : NULL;
}

/** Names the rule that forbids a cell. */
static TttText remark(const TttBoard *board, int cell, TttNames names __attribute__((unused))) {
    static const char *const fouls[] = {[TTT_OVERLINE] =
                                            N_("%s is forbidden: six or more in a row"),
                                        [TTT_DOUBLE_FOUR] = N_("%s is forbidden: a double four"),
                                        [TTT_DOUBLE_THREE] = N_("%s is forbidden: a double three")};
    return ttt_cell_check(board, cell) == TTT_CELL_FORBIDDEN
               ? ttt_text(_(fouls[ttt_renju_foul(board, cell).kind]),
                          ttt_cell_name(board->rules, cell).text)
               : (TttText){0};
}

const GameView RENJU_VIEW = {.draw_ground = cells_draw_ground,
                             .draw_mark = cells_draw_mark,
                             .draw_overlay = draw_overlay,
                             .tip = tip,
                             .remark = remark};
