/* The celebration of a win. Each piece's path depends on its number alone, so nothing is kept. */
#include "board/confetti.h"

#include <math.h>

#include "kit/draw.h"
#include "ttt/core/random.h"

enum { PIECES = 70, STEPS = 1000 };

static const float FULL_TURN = 6.2831853F;
static const float SMALLEST_PIECE = 12;
static const float REACH_SHARE = 0.55F;
static const float FALL_SHARE = 0.16F;

/** Returns a random share from 0 to 1. */
static float random_share(TttRandom *random) {
    return (float)ttt_random_below(random, STEPS) / (float)STEPS;
}

void confetti_draw(Gui *gui, const BoardView *view, TttMark winner, float progress) {
    const Theme *theme = gui->theme;
    const TttColor colors[] = {theme->marks[winner], theme->marks[ttt_mark_other(winner)],
                               theme->marks[winner], theme->good};
    const TttLine line = ttt_board_winning_line(view->board);
    const Point middle = rect_centre(view->grid.area);
    const Point first = line.length > 0 ? grid_centre(&view->grid, line.first) : middle;
    const Point last = line.length > 0 ? grid_centre(&view->grid, line.last) : middle;
    const float span = fmaxf(gui->window.width, gui->window.height);
    TttRandom random = {(uint64_t)view->board->move_count};
    for (int piece = 0; piece < PIECES && progress < 1; piece++) {
        const float along = random_share(&random);
        const float angle = FULL_TURN * random_share(&random);
        const float distance = span * REACH_SHARE * (1 + 3 * random_share(&random)) / 4 * progress;
        const float fall = span * FALL_SHARE * powf(progress, 4);
        const Point centre = {first.x + (last.x - first.x) * along + cosf(angle) * distance,
                              first.y + (last.y - first.y) * along + sinf(angle) * distance + fall};
        draw_mark_in(gui, centre, SMALLEST_PIECE * (1 + random_share(&random)), winner,
                     color_faded(colors[piece % TTT_COUNT(colors)], 1 - powf(progress, 12)), 1);
    }
}
