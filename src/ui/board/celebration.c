/* What is thrown and handed out after a win. A piece's path depends on its number alone. */
#include "board/celebration.h"

#include <math.h>

#include "kit/draw.h"
#include "ttt/core/random.h"

enum { BURST_PIECES = 70, SHOWER_PIECES = 150, RANDOM_STEPS = 1000, FADE_POWER = 12 };

static const float FULL_TURN = 6.2831853F;
static const float SMALLEST_PIECE = 12;
static const float REACH_SHARE = 0.55F;
static const float FALL_SHARE = 0.16F;
static const float SWAY = 26;

static const TttColor GOLD = {0xF2, 0xB9, 0x2E, 0xFF};
static const TttColor DARK_GOLD = {0xCF, 0x91, 0x14, 0xFF};
static const TttColor ENGRAVING = {0x5C, 0x3C, 0x00, 0xFF};

/* The cup's parts, as shares of its square. The bowl is the lower half of its rectangle. */
static const TttRect HANDLES = {0.02F, 0.12F, 0.96F, 0.36F};
static const TttRect BOWL = {0.2F, -0.56F, 0.6F, 1.2F};
static const TttRect RIM = {0.16F, 0, 0.68F, 0.09F};
static const TttRect STEM = {0.44F, 0.6F, 0.12F, 0.26F};
static const TttRect FOOT = {0.26F, 0.84F, 0.48F, 0.14F};
static const TttRect EMBLEM = {0.375F, 0.19F, 0.25F, 0.25F};
static const float HANDLE_SHARE = 0.07F;

/** Returns a random share from 0 to 1. */
static float random_share(TttRandom *random) {
    return (float)ttt_random_below(random, RANDOM_STEPS) / (float)RANDOM_STEPS;
}

/** Draws one piece of confetti, which fades at the very end. */
static void draw_piece(Gui *gui, Point centre, TttMark mark, TttRandom *random, float progress) {
    const Theme *theme = gui->theme;
    const TttColor colors[] = {theme->marks[mark], theme->marks[ttt_mark_other(mark)], GOLD,
                               theme->good};
    const TttColor color = colors[ttt_random_below(random, TTT_COUNT(colors))];
    draw_mark_in(gui, centre, SMALLEST_PIECE * (1 + random_share(random)), mark,
                 color_faded(color, 1 - powf(progress, FADE_POWER)), 1);
}

void celebration_burst(Gui *gui, const BoardView *view, TttMark winner, float progress) {
    const TttLine line = ttt_board_winning_line(view->board);
    const Point middle = rect_centre(view->grid.area);
    const Point first = line.length > 0 ? grid_centre(&view->grid, line.first) : middle;
    const Point last = line.length > 0 ? grid_centre(&view->grid, line.last) : middle;
    const float span = fmaxf(gui->window.width, gui->window.height);
    TttRandom random = {(uint64_t)view->board->move_count};
    for (int piece = 0; piece < BURST_PIECES && progress < 1; piece++) {
        const float along = random_share(&random);
        const float angle = FULL_TURN * random_share(&random);
        const float distance = span * REACH_SHARE * (1 + 3 * random_share(&random)) / 4 * progress;
        const float fall = span * FALL_SHARE * powf(progress, 4);
        const Point centre = {first.x + (last.x - first.x) * along + cosf(angle) * distance,
                              first.y + (last.y - first.y) * along + sinf(angle) * distance + fall};
        draw_piece(gui, centre, winner, &random, progress);
    }
}

void celebration_shower(Gui *gui, float progress) {
    const TttRect window = gui->window;
    // An animation slows down towards its end, and what falls must not.
    const float time = 1 - sqrtf(1 - progress);
    TttRandom random = {SHOWER_PIECES};
    for (int piece = 0; piece < SHOWER_PIECES && progress < 1; piece++) {
        const float start = -random_share(&random);
        const float speed = 2 + random_share(&random);
        const float sway = SWAY * sinf(FULL_TURN * (start + time * speed));
        const Point centre = {window.width * random_share(&random) + sway,
                              window.height * (start + time * speed)};
        draw_piece(gui, centre, piece % 2 == 0 ? TTT_X : TTT_O, &random, time);
    }
}

void celebration_cup(Gui *gui, TttRect room, TttMark mark) {
    const TttRect square = rect_square(room);
    const float side = square.width;
    const TttRect bowl = rect_part(square, BOWL);
    const TttRect emblem = rect_part(square, EMBLEM);
    const TttRect clip = gui->clip;
    draw_frame(gui, rect_part(square, HANDLES), side, side * HANDLE_SHARE, DARK_GOLD);
    draw_box(gui, rect_part(square, STEM), 0, DARK_GOLD);
    draw_box(gui, rect_part(square, FOOT), side * HANDLE_SHARE / 2, GOLD);
    gui->clip = rect_overlap(clip, rect_row(bowl, 1, 2, 0));
    draw_box(gui, bowl, side, GOLD);
    gui->clip = clip;
    draw_box(gui, rect_part(square, RIM), side, DARK_GOLD);
    draw_mark_in(gui, rect_centre(emblem), emblem.width, mark, ENGRAVING, 1);
}
