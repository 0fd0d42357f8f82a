/* Misère's view: it says that a line loses, and shows the line that a move would complete. */
#include "board/games/game_view.h"

/** Returns the line that the side to move would complete on a cell. A length of 0 is none. */
static TttLine fatal_line(const TttBoard *board, int cell) {
    return ttt_board_can_play(board, cell) ? ttt_board_line_through(board, cell, board->turn)
                                           : (TttLine){0};
}

/** Draws the line that the previewed move would lose by. */
static void draw_overlay(Gui *gui, const BoardView *view) {
    const TttLine line = fatal_line(view->board, view->aim);
    if (view->shows_preview && line.length > 0) {
        cells_draw_band(gui, &view->grid, line, gui->theme->danger);
    }
}

/** Warns of a move that loses at once. */
static TttText remark(const TttBoard *board, int cell, TttNames names __attribute__((unused))) {
    // TRANSLATORS: %s is a cell.
    return fatal_line(board, cell).length > 0
               ? ttt_text(_("%s makes a line, and loses"), ttt_cell_name(board->rules, cell).text)
               : (TttText){0};
}

const GameView MISERE_VIEW = {.draw_ground = cells_draw_ground,
                              .draw_mark = cells_draw_mark,
                              .draw_overlay = draw_overlay,
                              .remark = remark,
                              .banner = N_("Whoever makes a line loses")};
