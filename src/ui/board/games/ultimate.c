/*
 * Ultimate's view. The boards that may be played are lit, a broken outline shows where a move would
 * send the opponent, and one large mark covers a board that is won.
 */
#include "ttt/core/ultimate.h"

#include "board/games/game_view.h"
#include "kit/draw.h"

enum { SIDE = 3, CENTRE = 4, LAST_SQUARE = 8 };

static const float WON_TINT = 0.16F;
static const float COVERED_TINT = 0.18F;
static const float LARGE_MARK_SHARE = 0.68F;

/** Returns a small board's rectangle. */
static TttRect rect_of(const Grid *grid, int small_board) {
    return rect_inset(grid_span(grid, ttt_ultimate_cell(small_board, 0),
                                ttt_ultimate_cell(small_board, LAST_SQUARE)),
                      -grid->gap, -grid->gap);
}

/** Returns the radius of a small board's corners. */
static float radius_of(const Grid *grid) {
    return 2 * grid_radius(grid);
}

/** Returns the mark that has won a small board, or TTT_EMPTY. */
static TttMark owner_of(const TttBoard *board, int small_board) {
    const TttStatus status = ttt_ultimate_status(board, small_board);
    if (status == TTT_X_WON) {
        return TTT_X;
    }
    return status == TTT_O_WON ? TTT_O : TTT_EMPTY;
}

/** Tells whether the side to move may play in a small board. */
static bool is_playable(const TttBoard *board, int small_board) {
    const int target = ttt_ultimate_target(board);
    return board->status == TTT_PLAYING && ttt_ultimate_status(board, small_board) == TTT_PLAYING &&
           (target == TTT_ANY_BOARD || target == small_board);
}

/** Draws the nine small boards. */
static void draw_ground(Gui *gui, const BoardView *view) {
    const Theme *theme = gui->theme;
    const Grid *grid = &view->grid;
    for (int small_board = 0; small_board < TTT_ULTIMATE_BOARDS; small_board++) {
        const TttRect rect = rect_of(grid, small_board);
        const TttMark owner = owner_of(view->board, small_board);
        const bool is_lit = is_playable(view->board, small_board) && !view->is_picture;
        const TttColor open = is_lit ? theme->lit : theme->control;
        draw_surface(gui, rect, radius_of(grid),
                     owner != TTT_EMPTY ? color_mixed(theme->card, theme->marks[owner], WON_TINT)
                                        : open);
        if (owner == TTT_EMPTY) {
            cells_draw_lines(gui, grid, ttt_ultimate_cell(small_board, 0),
                             ttt_ultimate_cell(small_board, LAST_SQUARE));
        }
        if (is_lit) {
            draw_frame(gui, rect, radius_of(grid), STROKE + HAIRLINE,
                       theme->marks[view->board->turn]);
        }
    }
}

/** Draws a small mark, which fades once its board is closed. */
static void draw_small_mark(Gui *gui, const BoardView *view, int cell, MarkStyle style) {
    const TttStatus status = ttt_ultimate_status(view->board, ttt_ultimate_board_of(cell));
    if (status != TTT_PLAYING && view->is_picture) {
        return;
    }
    if (status != TTT_PLAYING) {
        style.fill = (TttColor){0};
        style.color = color_faded(gui->theme->marks[style.mark],
                                  status == TTT_TIE ? gui->theme->faint : COVERED_TINT);
    }
    cells_draw_mark(gui, view, cell, style);
}

/** Covers a won board with its owner's mark. */
static void draw_large_mark(Gui *gui, const BoardView *view, int small_board, TttMark owner) {
    const TttBoard *board = view->board;
    const TttRect rect = rect_of(&view->grid, small_board);
    const int last = ttt_board_last_move(board);
    const bool is_new = last != TTT_NO_CELL && ttt_ultimate_board_of(last) == small_board;
    const MarkStyle style =
        cells_style(gui, view, owner,
                    ttt_board_line_holds(board, ttt_board_winning_line(board),
                                         ttt_ultimate_cell(small_board, CENTRE)));
    draw_box(gui, rect, radius_of(&view->grid), style.fill);
    draw_mark_in(gui, rect_centre(rect), rect.width * LARGE_MARK_SHARE, owner, style.color,
                 is_new ? view->placing : 1);
}

/** Outlines the boards in which the opponent could answer the previewed move. */
static void draw_destination(Gui *gui, const BoardView *view) {
    TttBoard after = *view->board;
    ttt_board_play(&after, view->aim);
    const float outset = view->grid.block_gap / 4;
    for (int small_board = 0; small_board < TTT_ULTIMATE_BOARDS; small_board++) {
        if (is_playable(&after, small_board)) {
            draw_dashed_frame(gui, rect_inset(rect_of(&view->grid, small_board), -outset, -outset),
                              radius_of(&view->grid) + outset, STROKE + HAIRLINE,
                              gui->theme->marks[after.turn]);
        }
    }
}

/** Draws the large marks, and where the previewed move leads. */
static void draw_overlay(Gui *gui, const BoardView *view) {
    for (int small_board = 0; small_board < TTT_ULTIMATE_BOARDS; small_board++) {
        const TttMark owner = owner_of(view->board, small_board);
        if (owner != TTT_EMPTY) {
            draw_large_mark(gui, view, small_board, owner);
        }
    }
    if (cells_is_previewing(view)) {
        draw_destination(gui, view);
    }
}

/** Takes the cursor to the centre of the board that must be played. */
static int follow(const TttBoard *board, int cursor) {
    const int target = ttt_ultimate_target(board);
    return target != TTT_ANY_BOARD ? ttt_ultimate_cell(target, CENTRE) : cursor;
}

/** Says where to play. The board is named, for those who follow the game by ear. */
static const char *tip(const TttBoard *board) {
    static const char *const tips[TTT_ULTIMATE_BOARDS] = {
        N_("Play in the top left board"),    N_("Play in the top middle board"),
        N_("Play in the top right board"),   N_("Play in the middle left board"),
        N_("Play in the centre board"),      N_("Play in the middle right board"),
        N_("Play in the bottom left board"), N_("Play in the bottom middle board"),
        N_("Play in the bottom right board")};
    const int target = ttt_ultimate_target(board);
    return target != TTT_ANY_BOARD ? _(tips[target]) : _("Play in any lit board");
}

/** Says where a move would send the opponent, or who has won a cell's board. */
static TttText remark(const TttBoard *board, int cell, TttNames names) {
    const TttMark owner = owner_of(board, ttt_ultimate_board_of(cell));
    if (owner != TTT_EMPTY) {
        return ttt_text(_("%s has won this board"), names.of[owner]);
    }
    if (!ttt_board_can_play(board, cell) || ttt_board_wins_at(board, cell, board->turn)) {
        return (TttText){0};
    }
    const TttCellName name = ttt_cell_name(board->rules, cell);
    const char *opponent = names.of[ttt_mark_other(board->turn)];
    const int target = ttt_ultimate_target_after(board, cell);
    if (target == TTT_ANY_BOARD) {
        // TRANSLATORS: a cell, then a player.
        return ttt_text(_("%s lets %s play in any open board"), name.text, opponent);
    }
    // TRANSLATORS: a cell, a player, then a small board's place, such as "top left".
    return ttt_text(_("%s sends %s to the %s board"), name.text, opponent,
                    ttt_ultimate_board_label(target));
}

const GameView ULTIMATE_VIEW = {.draw_ground = draw_ground,
                                .draw_mark = draw_small_mark,
                                .draw_overlay = draw_overlay,
                                .follow = follow,
                                .tip = tip,
                                .remark = remark,
                                .block = SIDE};
