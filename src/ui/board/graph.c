/* Who stood better, move by move. */
#include "board/graph.h"

#include <math.h>

#include "kit/draw.h"

static const float AXIS_MARK = 11;

/** Returns the graph's point after so many moves. Before the first, the two stand level. */
static Point point_at(TttRect plot, const TttReview *review, int step) {
    const float standing =
        step > 0 ? (float)review->moves[step - 1].x_standing / (float)TTT_CERTAIN : 0;
    const float share = (float)step / fmaxf((float)review->game.move_count, 1);
    return (Point){plot.x + plot.width * share, rect_centre(plot).y - standing * plot.height / 2};
}

/** Draws the curve as far as it is known, with a dot on each mistake. */
static void draw_curve(Gui *gui, TttRect plot, const TttReview *review) {
    for (int index = 0; index < review->game.move_count; index++) {
        if (review->is_judged[index] && (index == 0 || review->is_judged[index - 1])) {
            draw_line(gui, point_at(plot, review, index), point_at(plot, review, index + 1), STROKE,
                      gui->theme->text);
        }
    }
    for (int index = 0; index < review->game.move_count; index++) {
        if (review->is_judged[index] && ttt_grade_is_mistake(review->moves[index].grade)) {
            draw_dot(gui, point_at(plot, review, index + 1),
                     index == review->turning_point ? RADIUS : GAP - STROKE, gui->theme->danger);
        }
    }
}

int graph_show(Gui *gui, TttRect card, const TttReview *review, int ply) {
    draw_surface(gui, card, RADIUS + STROKE, gui->theme->card);
    TttRect plot = rect_inset(card, PADDING, RADIUS);
    const TttRect axis = cut_left(&plot, AXIS_MARK + GAP);
    draw_mark(gui, (Point){axis.x + AXIS_MARK / 2, axis.y + STROKE}, AXIS_MARK, TTT_X);
    draw_mark(gui, (Point){axis.x + AXIS_MARK / 2, axis.y + axis.height - STROKE}, AXIS_MARK,
              TTT_O);
    draw_box(gui, rect_around(rect_centre(plot), plot.width, HAIRLINE), 0, gui->theme->rule);
    if (ply >= 0) {
        const Point now = {point_at(plot, review, ply).x, rect_centre(plot).y};
        draw_box(gui, rect_around(now, STROKE, plot.height + GAP), HAIRLINE, gui->theme->accent);
    }
    draw_curve(gui, plot, review);
    if (!gui_target(gui, "graph", card).is_held || gui->is_drawing) {
        return -1;
    }
    const float share = clamp((gui_pointer(gui).x - plot.x) / plot.width, 0, 1);
    return (int)lroundf(share * (float)review->game.move_count);
}
