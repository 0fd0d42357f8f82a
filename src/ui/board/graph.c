/* Who stood better, move by move. */
#include "board/graph.h"

#include <math.h>

#include "kit/draw.h"
#include "kit/label.h"

static const float LEAST_CAPTIONED_HEIGHT = 100;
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
                     index == review->turning_point ? GAP + SMALL_GAP : GAP, gui->theme->danger);
        }
    }
}

void graph_show(Gui *gui, TttRect card, const TttReview *review, int *step) {
    draw_surface(gui, card, RADIUS, gui->theme->card);
    TttRect room = rect_inset(card, PADDING, GAP);
    if (card.height >= LEAST_CAPTIONED_HEIGHT) {
        label_draw(gui, cut_top(&room, CAPTION_HEIGHT), _("How the game went"),
                   ink_bold(TYPE_CAPTION, gui->theme->muted));
    }
    room = rect_inset(room, 0, GAP - STROKE);
    const TttRect axis = cut_left(&room, AXIS_MARK + GAP);
    const TttRect plot = room;
    draw_mark(gui, (Point){axis.x + AXIS_MARK / 2, axis.y}, AXIS_MARK, TTT_X);
    draw_mark(gui, (Point){axis.x + AXIS_MARK / 2, axis.y + axis.height}, AXIS_MARK, TTT_O);
    draw_box(gui, rect_around(rect_centre(plot), plot.width, HAIRLINE), 0, gui->theme->rule);
    const Point now = {point_at(plot, review, *step).x, rect_centre(plot).y};
    draw_box(gui, rect_around(now, STROKE, plot.height + GAP), HAIRLINE, gui->theme->accent);
    draw_curve(gui, plot, review);
    if (gui_target(gui, "graph", card).is_held && !gui->is_drawing) {
        const float share = clamp((gui_pointer(gui).x - plot.x) / plot.width, 0, 1);
        *step = (int)lroundf(share * (float)review->game.move_count);
    }
}
