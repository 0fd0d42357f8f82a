#include "board/board_view.h"

#include <math.h>

#include "kit/draw.h"
#include "kit/label.h"

static const float LAST_MOVE_TINT = 0.13F;
static const float LIT_TINT = 0.2F;
static const float STRIKE_TINT = 0.24F;
static const float PREVIEW_TINT = 0.32F;
static const float LIT_SHARE = 0.3F;
static const float TIGHT_BAND_SHARE = 0.74F;
static const float STRIKE_SHARE = 0.045F;
static const float OUTLINE_SHARE = 0.018F;
static const float COORDINATE_ROOM = 22;
static const float COORDINATE_SHARE = 0.56F;
static const float SMALLEST_NUMBERED_PITCH = 52;
static const float CORNER_SHARE = 0.16F;
static const float NUMBER_SHARE = 0.44F;
static const float DOT_SHARE = 0.05F;
/** Below this pitch a thumbnail has dots for marks, and no cells. */
static const float SMALLEST_DRAWN_PITCH = 7;

/** Returns ink that follows the cells' size rather than the player's text size. */
static Ink cell_ink(const Gui *gui, float size, TttColor color, bool is_bold) {
    return (Ink){
        .size = size / gui->text_scale, .color = color, .is_bold = is_bold, .align = ALIGN_CENTRE};
}

/** Marks the cell that was played last: by a dot in its corner, or if it is small by an edge. */
static void draw_last_move(Gui *gui, const Grid *grid, const TttBoard *board) {
    const int cell = ttt_board_last_move(board);
    if (cell == TTT_NO_CELL) {
        return;
    }
    const TttRect rect = grid_cell(grid, cell);
    const TttColor color = gui->theme->marks[board->cells[cell]];
    if (grid_is_roomy(grid)) {
        const float inset = grid_radius(grid);
        draw_dot(gui, (Point){rect.x + rect.width - inset, rect.y + inset},
                 fmaxf(grid->pitch * DOT_SHARE, GAP - STROKE), color);
    } else {
        draw_box(gui, rect, grid_radius(grid), color_faded(color, LAST_MOVE_TINT));
        draw_frame(gui, rect, grid_radius(grid), HAIRLINE, color);
    }
}

void board_view_cells(Gui *gui, const Grid *grid, const TttBoard *board) {
    // An outline around each small cell would drown the marks: the gaps are coloured instead.
    const bool is_ruled = gui->theme->outline.alpha > 0 && !grid_is_roomy(grid);
    if (is_ruled) {
        draw_box(gui, rect_inset(grid->area, -grid->gap / 2, -grid->gap / 2), 0,
                 gui->theme->disabled);
    }
    for (int cell = 0; cell < ttt_rules_cell_count(grid->rules) && gui->is_drawing; cell++) {
        (is_ruled ? draw_box : draw_surface)(gui, grid_cell(grid, cell),
                                             is_ruled ? 0 : grid_radius(grid), gui->theme->control);
    }
    draw_last_move(gui, grid, board);
}

void board_view_coordinates(Gui *gui, const Grid *grid, int active) {
    const int width = grid->rules.width;
    const float size = fminf(TYPE_CAPTION * gui->text_scale, grid->pitch * COORDINATE_SHARE + 1);
    const Ink inks[] = {cell_ink(gui, size, gui->theme->muted, false),
                        cell_ink(gui, size, gui->theme->text, true)};
    for (int column = 0; column < width && gui->is_drawing; column++) {
        const TttRect cell = grid_cell(grid, column);
        const char letter[] = {(char)('A' + column), '\0'};
        label_draw_line(
            gui, (TttRect){cell.x, cell.y - COORDINATE_ROOM - STROKE, cell.width, COORDINATE_ROOM},
            letter, inks[active != TTT_NO_CELL && active % width == column]);
    }
    for (int row = 0; row < grid->rules.height && gui->is_drawing; row++) {
        const TttRect cell = grid_cell(grid, row * width);
        label_draw_line(
            gui,
            (TttRect){cell.x - COORDINATE_ROOM - SMALL_GAP, cell.y, COORDINATE_ROOM, cell.height},
            ttt_text("%d", row + 1).text, inks[active != TTT_NO_CELL && active / width == row]);
    }
}

/** Writes a number in a cell's top left corner. */
static void draw_corner_number(Gui *gui, const Grid *grid, int cell, int number) {
    const TttRect rect = grid_cell(grid, cell);
    const float size = clamp(grid->pitch * CORNER_SHARE, TYPE_SMALL - 2, TYPE_BODY);
    const float inset = grid_radius(grid) * 3 / 4;
    label_draw_line(gui, (TttRect){rect.x + inset, rect.y + inset, rect.width, size},
                    ttt_text("%d", number).text,
                    ink_aligned(cell_ink(gui, size, gui->theme->muted, false), ALIGN_LEFT));
}

void board_view_number(Gui *gui, const Grid *grid, int cell, int number, TttMark mark) {
    if (grid_is_roomy(grid)) {
        // The mark keeps clear of the number in the corner.
        draw_mark(gui, grid_centre(grid, cell),
                  fminf(grid_mark_size(grid), grid->pitch - 2 * COORDINATE_ROOM), mark);
        draw_corner_number(gui, grid, cell, number);
        return;
    }
    // A number cannot be read across a small X, so here X is a filled square and O an open ring.
    const TttRect rect = rect_inset(grid_cell(grid, cell), grid->gap, grid->gap);
    const TttColor color = gui->theme->marks[mark];
    if (mark == TTT_X) {
        draw_box(gui, rect, 2 * grid_radius(grid), gui->theme->mark_texts[mark]);
    } else {
        draw_frame(gui, rect, rect.width, fmaxf(grid->gap, HAIRLINE), color);
    }
    const TttText digits = ttt_text("%d", number);
    const float size = grid->pitch * NUMBER_SHARE * (digits.text[2] != '\0' ? 3.0F / 4 : 1);
    label_draw_line(
        gui, rect, digits.text,
        cell_ink(gui, size, mark == TTT_X ? gui->theme->on_accent : gui->theme->text, true));
}

void board_view_free_numbers(Gui *gui, const Grid *grid, const TttBoard *board) {
    const int count = ttt_rules_cell_count(grid->rules);
    for (int cell = 0; cell < count && grid->pitch >= SMALLEST_NUMBERED_PITCH; cell++) {
        if (ttt_board_can_play(board, cell)) {
            draw_corner_number(gui, grid, cell, cell + 1);
        }
    }
}

/** Returns the width of a band along a line. */
static float band_width(const Grid *grid) {
    return grid->pitch * (grid_is_roomy(grid) ? LIT_SHARE : TIGHT_BAND_SHARE);
}

void board_view_reason(Gui *gui, const Grid *grid, const TttReason *reason) {
    for (int index = 0; index < reason->line_count; index++) {
        const TttLitLine *lit = &reason->lines[index];
        draw_line(gui, grid_centre(grid, lit->line.first), grid_centre(grid, lit->line.last),
                  band_width(grid), color_faded(gui->theme->marks[lit->owner], LIT_TINT));
    }
}

void board_view_marks(Gui *gui, const Grid *grid, const TttBoard *board, float progress) {
    for (int index = 0; index < board->move_count && gui->is_drawing; index++) {
        const int cell = board->moves[index];
        const TttMark mark = (TttMark)board->cells[cell];
        draw_mark_in(gui, grid_centre(grid, cell), grid_mark_size(grid), mark,
                     gui->theme->marks[mark], index == board->move_count - 1 ? progress : 1);
    }
}

void board_view_strike(Gui *gui, const Grid *grid, const TttBoard *board, float progress) {
    const TttLine line = ttt_board_winning_line(board);
    if (line.length == 0 || progress <= 0) {
        return;
    }
    const Point first = grid_centre(grid, line.first);
    const Point last = grid_centre(grid, line.last);
    const Point span = {last.x - first.x, last.y - first.y};
    // The stroke overshoots both ends, as a pen's would.
    const float extra = grid_is_roomy(grid) ? LIT_SHARE / (float)(line.length - 1) : 0;
    const float reach = progress * (1 + 2 * extra) - extra;
    const Point start = {first.x - span.x * extra, first.y - span.y * extra};
    const Point end = {first.x + span.x * reach, first.y + span.y * reach};
    if (grid_is_roomy(grid)) {
        draw_line(gui, start, end, grid->pitch * STRIKE_SHARE, gui->theme->text);
    } else {
        draw_line(gui, start, end, band_width(grid),
                  color_faded(gui->theme->marks[ttt_board_winner(board)], STRIKE_TINT));
    }
}

void board_view_preview(Gui *gui, const Grid *grid, int cell, TttMark mark) {
    draw_mark_in(gui, grid_centre(grid, cell), grid_mark_size(grid), mark,
                 color_faded(gui->theme->marks[mark], PREVIEW_TINT), 1);
}

void board_view_outline(Gui *gui, const Grid *grid, int cell, TttColor color) {
    draw_frame(gui, grid_cell(grid, cell), grid_radius(grid),
               fmaxf(grid->pitch * OUTLINE_SHARE, STROKE), color);
}

void board_view_thumbnail(Gui *gui, TttRect room, const TttBoard *board) {
    Grid grid = grid_fit(gui, board->rules, room);
    if (grid.pitch >= SMALLEST_DRAWN_PITCH) {
        for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
            draw_box(gui, grid_cell(&grid, cell), grid_radius(&grid), gui->theme->control);
        }
        board_view_marks(gui, &grid, board, 1);
    } else {
        // Whole pixels would waste up to half the room here.
        grid.pitch = room.width / (float)ttt_rules_longest_line(board->rules);
        grid.area = rect_around(rect_centre(room), grid.pitch * (float)board->rules.width,
                                grid.pitch * (float)board->rules.height);
        draw_surface(gui, grid.area, SMALL_GAP, gui->theme->control);
        for (int index = 0; index < board->move_count; index++) {
            const int cell = board->moves[index];
            const TttRect spot = rect_around(grid_centre(&grid, cell), grid.pitch, grid.pitch);
            draw_box(gui, spot, board->cells[cell] == TTT_O ? grid.pitch : 0,
                     gui->theme->marks[board->cells[cell]]);
        }
    }
    board_view_strike(gui, &grid, board, 1);
}
