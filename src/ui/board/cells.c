/* A board's cells: where they are on the screen, and the parts that every game draws them from. */
#include "board/cells.h"

#include <math.h>

#include "kit/draw.h"

enum { LEAST_RULED_SIDE = 9 };

static const float GAP_SHARE = 0.055F;
static const float BLOCK_GAP_SHARE = 0.18F;
static const float RADIUS_SHARE = 0.12F;
static const float ROOMY_PITCH = 72;

/** Small marks need more of their cell to be read at a glance. */
static const float ROOMY_MARK_SHARE = 0.6F;
static const float TIGHT_MARK_SHARE = 0.66F;

/** Star points stand on the fourth line from each edge, or on the third of a smaller board. */
enum { LEAST_STARRED_SIDE = 9, LEAST_WIDE_STARRED_SIDE = 13 };

static const float STAR_SHARE = 0.16F;
static const float BAND_TINT = 0.24F;
static const float ROOMY_BAND_SHARE = 0.3F;
static const float TIGHT_BAND_SHARE = 0.6F;

/** Returns how many wide gaps come before a column or a row. */
static float gaps_before(const Grid *grid, int index) {
    const int blocks = index / grid->block;
    return (float)blocks;
}

/** Returns the distance from the area's edge to a column or a row. */
static float offset_of(const Grid *grid, int index) {
    return grid->pitch * (float)index + grid->block_gap * gaps_before(grid, index);
}

Grid grid_fit(const Gui *gui, TttRules rules, int block, TttRect room) {
    Grid grid = {.rules = rules, .block = block > 0 ? block : TTT_MAX_SIDE};
    const float columns =
        (float)rules.width + BLOCK_GAP_SHARE * gaps_before(&grid, rules.width - 1);
    const float rows = (float)rules.height + BLOCK_GAP_SHARE * gaps_before(&grid, rules.height - 1);
    const float pitch =
        fmaxf(floorf(fminf(room.width / columns, room.height / rows) * gui->scale), 1);
    const float wanted = grid_is_ruled(&grid) ? roundf(gui->scale) : ceilf(pitch * GAP_SHARE);
    const float gap = fminf(wanted, pitch - 1);
    grid.pitch = pitch / gui->scale;
    grid.gap = gap / gui->scale;
    grid.block_gap = roundf(pitch * BLOCK_GAP_SHARE) / gui->scale;
    grid.area = rect_around(rect_centre(room), offset_of(&grid, rules.width - 1) + grid.pitch,
                            offset_of(&grid, rules.height - 1) + grid.pitch);
    grid.area.x = (roundf(grid.area.x * gui->scale + gap / 2) - gap / 2) / gui->scale;
    grid.area.y = (roundf(grid.area.y * gui->scale + gap / 2) - gap / 2) / gui->scale;
    return grid;
}

TttRect grid_cell(const Grid *grid, int cell) {
    return (TttRect){grid->area.x + offset_of(grid, cell % grid->rules.width) + grid->gap / 2,
                     grid->area.y + offset_of(grid, cell / grid->rules.width) + grid->gap / 2,
                     grid->pitch - grid->gap, grid->pitch - grid->gap};
}

TttRect grid_span(const Grid *grid, int first, int last) {
    const TttRect start = grid_cell(grid, first);
    const TttRect end = grid_cell(grid, last);
    return (TttRect){start.x, start.y, end.x + end.width - start.x, end.y + end.height - start.y};
}

TttRect grid_whole(const Grid *grid) {
    return grid_span(grid, 0, ttt_rules_cell_count(grid->rules) - 1);
}

Point grid_centre(const Grid *grid, int cell) {
    return rect_centre(grid_cell(grid, cell));
}

float grid_radius(const Grid *grid) {
    return grid->pitch * RADIUS_SHARE;
}

float grid_mark_size(const Grid *grid) {
    return grid->pitch * (grid_is_roomy(grid) ? ROOMY_MARK_SHARE : TIGHT_MARK_SHARE);
}

bool grid_is_roomy(const Grid *grid) {
    return grid->pitch >= ROOMY_PITCH;
}

bool grid_is_ruled(const Grid *grid) {
    return ttt_rules_longest_line(grid->rules) >= LEAST_RULED_SIDE;
}

/** Returns the column or the row at a distance from the area's edge. */
static int index_at(const Grid *grid, float offset) {
    const int block = (int)((offset + grid->block_gap / 2) / offset_of(grid, grid->block));
    const float inside = offset - offset_of(grid, block * grid->block);
    return block * grid->block + ttt_clamp((int)(inside / grid->pitch), 0, grid->block - 1);
}

int grid_cell_under_pointer(const Grid *grid, const Gui *gui) {
    if (!gui_is_over(gui, grid_whole(grid))) {
        return TTT_NO_CELL;
    }
    const Point pointer = gui_pointer(gui);
    return ttt_rules_cell_at(grid->rules, index_at(grid, pointer.x - grid->area.x),
                             index_at(grid, pointer.y - grid->area.y));
}

void cells_draw_lines(Gui *gui, const Grid *grid, int first, int last) {
    const TttRect span = grid_span(grid, first, last);
    const int width = grid->rules.width;
    for (int column = first % width + 1; column <= last % width; column++) {
        const float x = grid_cell(grid, column).x - grid->gap;
        draw_box(gui, (TttRect){x, span.y, grid->gap, span.height}, 0, gui->theme->grid);
    }
    for (int row = first / width + 1; row <= last / width; row++) {
        const float y = grid_cell(grid, row * width).y - grid->gap;
        draw_box(gui, (TttRect){span.x, y, span.width, grid->gap}, 0, gui->theme->grid);
    }
}

/** Draws a star point, unless a mark stands there. */
static void draw_star(Gui *gui, const BoardView *view, int column, int row) {
    const int cell = ttt_rules_cell_at(view->grid.rules, column, row);
    if (view->board->cells[cell] == TTT_EMPTY) {
        draw_dot(gui, grid_centre(&view->grid, cell),
                 fmaxf(view->grid.pitch * STAR_SHARE, SMALL_GAP), gui->theme->quiet);
    }
}

/** Draws the four star points near the corners, and the one in the centre if there is a centre. */
static void draw_stars(Gui *gui, const BoardView *view) {
    const int width = view->grid.rules.width;
    const int height = view->grid.rules.height;
    const int shorter = width < height ? width : height;
    const int inset = shorter >= LEAST_WIDE_STARRED_SIDE ? 3 : 2;
    if (shorter < LEAST_STARRED_SIDE || view->is_picture) {
        return;
    }
    for (int corner = 0; corner < 4; corner++) {
        draw_star(gui, view, corner % 2 == 0 ? inset : width - 1 - inset,
                  corner < 2 ? inset : height - 1 - inset);
    }
    if (width % 2 == 1 && height % 2 == 1) {
        draw_star(gui, view, width / 2, height / 2);
    }
}

void cells_draw_ground(Gui *gui, const BoardView *view) {
    const Grid *grid = &view->grid;
    const int count = ttt_rules_cell_count(grid->rules);
    if (grid_is_ruled(grid)) {
        draw_surface(gui, rect_inset(grid_whole(grid), -grid->gap, -grid->gap),
                     2 * grid_radius(grid), gui->theme->control);
        cells_draw_lines(gui, grid, 0, count - 1);
        draw_stars(gui, view);
        return;
    }
    for (int cell = 0; cell < count; cell++) {
        draw_surface(gui, grid_cell(grid, cell), grid_radius(grid), gui->theme->control);
    }
}

MarkStyle cells_style(const Gui *gui, const BoardView *view, TttMark mark, bool is_decisive) {
    const Theme *theme = gui->theme;
    const TttBoard *board = view->board;
    MarkStyle style = {.mark = mark, .color = theme->marks[mark], .progress = 1};
    if (is_decisive) {
        const TttColor won = view->is_defeat ? theme->muted : style.color;
        style.fill =
            color_faded(ttt_board_winner(board) == mark ? won : theme->danger, view->ending);
        style.color = color_mixed(style.color, theme->on_accent, view->ending);
    } else if (board->status != TTT_PLAYING && view->variation_length == 0 && !view->is_picture) {
        const TttColor after =
            board->status == TTT_TIE ? theme->muted : color_faded(style.color, theme->faint);
        style.color = color_mixed(style.color, after, view->ending);
    }
    return style;
}

void cells_draw_mark(Gui *gui, const BoardView *view, int cell, MarkStyle style) {
    const Grid *grid = &view->grid;
    draw_box(gui, grid_cell(grid, cell), grid_radius(grid), style.fill);
    draw_mark_in(gui, grid_centre(grid, cell), grid_mark_size(grid), style.mark, style.color,
                 style.progress);
}

void cells_draw_band(Gui *gui, const Grid *grid, TttLine line, TttColor color) {
    draw_line(gui, grid_centre(grid, line.first), grid_centre(grid, line.last),
              grid->pitch * (grid_is_roomy(grid) ? ROOMY_BAND_SHARE : TIGHT_BAND_SHARE),
              color_faded(color, BAND_TINT));
}

bool cells_is_previewing(const BoardView *view) {
    return view->shows_preview && ttt_board_can_play(view->board, view->aim);
}

int cells_move_number(const TttBoard *board, int cell) {
    int number = board->move_count;
    while (number > 0 && board->moves[number - 1] != cell) {
        number--;
    }
    return number;
}
