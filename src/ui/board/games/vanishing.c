/* Vanishing's view: each side's marks are numbered in the order in which they will go. */
#include "ttt/core/vanishing.h"

#include "board/games/game_view.h"
#include "kit/draw.h"
#include "kit/label.h"

static const float BADGE_SHARE = 0.22F;
static const float SMALLEST_BADGE = 20;
static const float LARGEST_BADGE = 40;
static const float DIGIT_SHARE = 0.66F;

/** Returns a mark's place, from 1, in the order in which its side's marks go; 0 for no mark. */
static int place_in_queue(const TttBoard *board, int cell) {
    if (board->cells[cell] == TTT_EMPTY || board->status != TTT_PLAYING) {
        return 0;
    }
    const TttMarkQueue queue = ttt_vanishing_queue(board, (TttMark)board->cells[cell]);
    int place = queue.count;
    while (place > 0 && queue.cells[place - 1] != cell) {
        place--;
    }
    return place;
}

/** Tells whether a cell's mark goes with its owner's next move. */
static bool is_next_to_go(const TttBoard *board, int cell) {
    return place_in_queue(board, cell) == 1 &&
           ttt_vanishing_next_to_go(board, (TttMark)board->cells[cell]) == cell;
}

/** Draws a mark's number in the lower right corner of its cell. */
static void draw_badge(Gui *gui, const Grid *grid, int cell, TttMark mark, int number) {
    const float size = clamp(grid->pitch * BADGE_SHARE, SMALLEST_BADGE, LARGEST_BADGE);
    TttRect room = rect_inset(grid_cell(grid, cell), size / 5, size / 5);
    TttRect row = cut_bottom(&room, size);
    const TttRect badge = cut_right(&row, size);
    const Ink ink = ink_bold(size * DIGIT_SHARE / gui->text_scale, gui->theme->on_accent);
    draw_dot(gui, rect_centre(badge), size + SMALL_GAP, gui->theme->control);
    draw_dot(gui, rect_centre(badge), size, gui->theme->mark_texts[mark]);
    label_draw_line(gui, badge, ttt_text("%d", number).text, ink_aligned(ink, ALIGN_CENTRE));
}

/** Draws a mark with its number, and in a broken outline if it is about to go. None is faint,
 * because a faint mark is the pointer's preview. */
static void draw_numbered_mark(Gui *gui, const BoardView *view, int cell, MarkStyle style) {
    const Grid *grid = &view->grid;
    const int place = style.color.alpha > 0 ? place_in_queue(view->board, cell) : 0;
    if (is_next_to_go(view->board, cell)) {
        draw_dashed_frame(gui, grid_cell(grid, cell), grid_radius(grid),
                          view->is_picture ? HAIRLINE : STROKE, style.color);
    }
    cells_draw_mark(gui, view, cell, style);
    if (place > 0 && !view->is_picture) {
        draw_badge(gui, grid, cell, style.mark, place);
    }
}

/** Explains the numbers, once there are some. */
static const char *tip(const TttBoard *board) {
    return board->move_count + board->setup_count > 1 ? _("Each side’s mark 1 vanishes first")
                                                      : NULL;
}

/** Says when a mark will go. */
static TttText remark(const TttBoard *board, int cell, TttNames names __attribute__((unused))) {
    // TRANSLATORS: %s is a cell, here and in the next two.
    static const char *const orders[TTT_VANISHING_MARKS] = {
        N_("%s vanishes first"), N_("%s vanishes second"), N_("%s vanishes third")};
    const int place = place_in_queue(board, cell);
    return place > 0 ? ttt_text(_(orders[place - 1]), ttt_cell_name(board->rules, cell).text)
                     : (TttText){0};
}

const GameView VANISHING_VIEW = {.draw_ground = cells_draw_ground,
                                 .draw_mark = draw_numbered_mark,
                                 .tip = tip,
                                 .remark = remark};
