#include "board/grid.h"

#include <math.h>

static const float GAP_SHARE = 0.06F;
static const float RADIUS_SHARE = 0.11F;
static const float ROOMY_PITCH = 72;
/** Small marks need more of their cell to be read at a glance. */
static const float ROOMY_MARK_SHARE = 0.6F;
static const float TIGHT_MARK_SHARE = 0.64F;

Grid grid_fit(const Gui *gui, TttRules rules, TttRect room) {
    const float columns = (float)rules.width;
    const float rows = (float)rules.height;
    const float pitch =
        fmaxf(floorf(fminf(room.width / columns, room.height / rows) * gui->scale), 1);
    const float gap = fminf(ceilf(pitch * GAP_SHARE), pitch - 1);
    Grid grid = {.rules = rules, .pitch = pitch / gui->scale, .gap = gap / gui->scale};
    grid.area = rect_around(rect_centre(room), grid.pitch * columns, grid.pitch * rows);
    grid.area.x = (roundf(grid.area.x * gui->scale + gap / 2) - gap / 2) / gui->scale;
    grid.area.y = (roundf(grid.area.y * gui->scale + gap / 2) - gap / 2) / gui->scale;
    return grid;
}

TttRect grid_cell(const Grid *grid, int cell) {
    const int column = cell % grid->rules.width;
    const int row = cell / grid->rules.width;
    return (TttRect){grid->area.x + grid->pitch * (float)column + grid->gap / 2,
                     grid->area.y + grid->pitch * (float)row + grid->gap / 2,
                     grid->pitch - grid->gap, grid->pitch - grid->gap};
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

int grid_cell_under_pointer(const Grid *grid, const Gui *gui) {
    if (!gui_is_over(gui, rect_inset(grid->area, grid->gap / 2, grid->gap / 2))) {
        return TTT_NO_CELL;
    }
    const Point pointer = gui_pointer(gui);
    return ttt_rules_cell_at(grid->rules, (int)((pointer.x - grid->area.x) / grid->pitch),
                             (int)((pointer.y - grid->area.y) / grid->pitch));
}
