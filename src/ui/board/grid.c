/* Where a board's cells are on the screen. */
#include "board/grid.h"

#include <math.h>

enum { LEAST_RULED_SIDE = 9 };

static const float GAP_SHARE = 0.055F;
static const float BLOCK_GAP_SHARE = 0.18F;
static const float RADIUS_SHARE = 0.12F;
static const float ROOMY_PITCH = 72;

/** Small marks need more of their cell to be read at a glance. */
static const float ROOMY_MARK_SHARE = 0.6F;
static const float TIGHT_MARK_SHARE = 0.66F;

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
    return block * grid->block + clamp_int((int)(inside / grid->pitch), 0, grid->block - 1);
}

int grid_cell_under_pointer(const Grid *grid, const Gui *gui) {
    if (!gui_is_over(gui, grid_whole(grid))) {
        return TTT_NO_CELL;
    }
    const Point pointer = gui_pointer(gui);
    return ttt_rules_cell_at(grid->rules, index_at(grid, pointer.x - grid->area.x),
                             index_at(grid, pointer.y - grid->area.y));
}
