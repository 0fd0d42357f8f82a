/* Vanishing's view: the mark that goes next is faint, inside a broken outline. */
#include "ttt/core/vanishing.h"

#include "board/games/game_view.h"
#include "kit/draw.h"

/** Returns the cell that the next move will empty, or TTT_NO_CELL. */
static int next_to_go(const TttBoard *board) {
    return board->status == TTT_PLAYING ? ttt_vanishing_next_to_go(board, board->turn)
                                        : TTT_NO_CELL;
}

/** Draws a mark, faintly if it is about to go. */
static void draw_fading_mark(Gui *gui, const BoardView *view, int cell, MarkStyle style) {
    const Grid *grid = &view->grid;
    const bool is_going = cell == next_to_go(view->board);
    if (is_going) {
        style.color = color_faded(style.color, 1 - view->placing * (1 - gui->theme->faint));
    }
    if (is_going && !view->is_picture) {
        draw_dashed_frame(gui, grid_cell(grid, cell), grid_radius(grid), STROKE, style.color);
    }
    cells_draw_mark(gui, view, cell, style);
}

/** Points the faint mark out, once there is one. */
static const char *tip(const TttBoard *board) {
    return next_to_go(board) != TTT_NO_CELL ? _("The faint mark vanishes next") : NULL;
}

/** Says that a mark is the next to go. */
static TttText remark(const TttBoard *board, int cell, TttNames names __attribute__((unused))) {
    // TRANSLATORS: %s is a cell.
    return cell == next_to_go(board)
               ? ttt_text(_("%s vanishes next"), ttt_cell_name(board->rules, cell).text)
               : (TttText){0};
}

const GameView VANISHING_VIEW = {
    .draw_ground = cells_draw_ground, .draw_mark = draw_fading_mark, .tip = tip, .remark = remark};
