/* Four in a row's view: discs that drop into holes. X's is solid, with a cross, and O's a ring. */
#include "ttt/core/gravity.h"

#include <math.h>
#include <string.h>

#include "board/games/game_view.h"
#include "kit/draw.h"
#include "kit/label.h"

static const float HOLE_SHARE = 0.82F;
static const float CROSS_SHARE = 0.4F;
static const float NUMBER_SHARE = 0.36F;
static const float RING_SHARE = 0.2F;
static const float HALO_SHARE = 0.07F;
static const float RING_GAP_SHARE = 0.04F;
static const float COLUMN_TINT = 0.14F;
static const float SMALLEST_CROSSED_DISC = 14;

/** Returns the square that a hole, or a disc, fills. */
static TttRect hole_of(const Gui *gui, const Grid *grid, int cell) {
    const TttRect rect = grid_cell(grid, cell);
    const float inset = draw_snap(gui, (rect.width - grid->pitch * HOLE_SHARE) / 2);
    return rect_inset(rect, inset, inset);
}

/** Draws the frame and its holes, with the column that is aimed at tinted. */
static void draw_ground(Gui *gui, const BoardView *view) {
    const Grid *grid = &view->grid;
    const int count = ttt_rules_cell_count(grid->rules);
    draw_surface(gui, grid->area, grid->pitch / 4, gui->theme->hovered);
    if (cells_is_previewing(view)) {
        const int column = view->aim % grid->rules.width;
        draw_box(gui, grid_span(grid, column, count - grid->rules.width + column), grid->pitch,
                 color_faded(gui->theme->marks[view->board->turn], COLUMN_TINT));
    }
    for (int cell = 0; cell < count; cell++) {
        draw_surface(gui, hole_of(gui, grid, cell), grid->pitch, gui->theme->background);
    }
}

/** Rings a cell's hole. */
static void draw_halo(Gui *gui, const Grid *grid, int cell, TttColor color) {
    const float halo = fmaxf(draw_snap(gui, grid->pitch * HALO_SHARE), HAIRLINE);
    draw_frame(gui, rect_inset(hole_of(gui, grid, cell), -halo, -halo), grid->pitch, halo, color);
}

/** Rings a move that is spoken of, with a gap that sets the ring off from a disc of a like hue. */
static void draw_ring(Gui *gui, const Grid *grid, int cell, TttColor color) {
    const float gap = fmaxf(draw_snap(gui, grid->pitch * RING_GAP_SHARE), HAIRLINE);
    draw_frame(gui, rect_inset(hole_of(gui, grid, cell), -HAIRLINE, -HAIRLINE), grid->pitch,
               gap + HAIRLINE, gui->theme->background);
    draw_halo(gui, grid, cell, color);
}

/** Rings the disc that was dropped last, as it lands. */
static void draw_last_move(Gui *gui, const BoardView *view, int cell) {
    draw_halo(gui, &view->grid, cell, color_faded(gui->theme->text, view->placing));
}

/** Writes a move's number in the middle of its disc. */
static void draw_number(Gui *gui, TttRect disc, int number, MarkStyle style) {
    const TttColor solid = gui->theme->marks[TTT_X];
    const bool is_on_solid = memcmp(&style.color, &solid, sizeof solid) == 0;
    const Ink ink = ink_bold(disc.width * NUMBER_SHARE / gui->text_scale,
                             is_on_solid ? gui->theme->on_accent : gui->theme->text);
    label_draw_line(gui, disc, ttt_text("%d", number).text, ink_aligned(ink, ALIGN_CENTRE));
}

/** Draws a disc, on its way down from the top of its column while it has progress to make. */
static void draw_disc(Gui *gui, const BoardView *view, int cell, MarkStyle style) {
    const Grid *grid = &view->grid;
    TttRect disc = hole_of(gui, grid, cell);
    const float top = hole_of(gui, grid, 0).y;
    disc.y = top + (disc.y - top) * style.progress * style.progress;
    if (style.fill.alpha > 0) {
        // A disc in the colour for lit marks would look like a hole, so it gets a halo instead.
        style.color = gui->theme->marks[style.mark];
        draw_halo(gui, grid, cell, color_faded(gui->theme->text, view->ending));
    }
    const bool is_numbered = view->shows_move_numbers && view->board->cells[cell] != TTT_EMPTY;
    const int number = is_numbered ? cells_move_number(view->board, cell) : 0;
    if (style.mark == TTT_O) {
        draw_frame(gui, disc, disc.width, disc.width * RING_SHARE, style.color);
    } else {
        draw_box(gui, disc, disc.width, style.color);
    }
    if (number > 0) {
        draw_number(gui, disc, number, style);
    } else if (style.mark == TTT_X && disc.width >= SMALLEST_CROSSED_DISC) {
        draw_mark_in(gui, rect_centre(disc), disc.width * CROSS_SHARE, TTT_X, gui->theme->on_accent,
                     1);
    }
}

/** Returns where a disc would land in a cell's column; the top cell of a full one. */
static int landing(const TttBoard *board, int cell) {
    const int column = cell % board->rules.width;
    const int lowest = ttt_gravity_landing(board, column);
    return lowest != TTT_NO_CELL ? lowest : column;
}

/** Says how to play, until both players have. */
static const char *tip(const TttBoard *board) {
    return board->move_count < TTT_PLAYER_COUNT ? _("Click a column, or type its letter") : NULL;
}

const GameView GRAVITY_VIEW = {.draw_ground = draw_ground,
                               .draw_mark = draw_disc,
                               .draw_last_move = draw_last_move,
                               .draw_ring = draw_ring,
                               .target = landing,
                               .follow = landing,
                               .tip = tip,
                               .numbers_marks = true};
