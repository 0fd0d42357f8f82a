/* Who stands better: the review's graph over the game, and the engine's best lines from here. */
#include "board/evaluation.h"

#include <math.h>

#include "kit/draw.h"
#include "kit/label.h"
#include "kit/outline.h"
#include "ttt/coach/values.h"

static const char *const NAMES[TTT_ANALYSIS_LINES] = {"first line", "second line", "third line"};
static const float CELL_WIDTH = 38;
static const float STATE_HEIGHT = 22;
static const float WORTH_SHARE = 0.4F;

static const float AXIS_MARK = 11;

/** Returns as many of the moves after a line's first as fit in a width. */
static TttText continuation(const Gui *gui, TttRules rules, const TttJudgement *line, float width,
                            Ink ink) {
    TttText text = {0};
    for (int index = 1; index < line->variation_length; index++) {
        const TttText longer =
            ttt_text("%s%s ", text.text, ttt_cell_name(rules, line->variation[index]).text);
        if (label_whole_width(gui, longer.text, ink) > width) {
            return text;
        }
        text = longer;
    }
    return text;
}

/** Draws one line. */
static void draw_row(Gui *gui, TttRect row, TttRules rules, const TttJudgement *line) {
    const Theme *theme = gui->theme;
    const TttColor colors[] = {[TTT_UNKNOWN] = theme->text,
                               [TTT_WIN] = theme->good,
                               [TTT_DRAW] = theme->text,
                               [TTT_LOSS] = theme->danger};
    const Ink ink = ink_plain(TYPE_CAPTION, theme->muted);
    label_draw(gui, cut_left(&row, CELL_WIDTH * gui->text_scale),
               ttt_cell_name(rules, line->best).text, ink_bold(TYPE_CAPTION, theme->text));
    const TttText worth = ttt_verdict_worth(line->verdict);
    const Ink worth_ink = ink_plain(TYPE_CAPTION, colors[line->verdict.value]);
    const float width =
        fmaxf(row.width * WORTH_SHARE, label_whole_width(gui, worth.text, worth_ink) + GAP);
    label_draw(gui, cut_left(&row, width), worth.text, worth_ink);
    label_draw_line(gui, row, continuation(gui, rules, line, row.width, ink).text, ink);
}

/** Says what the engine is doing. */
static TttText state_of(const TttStudy *study) {
    const TttAnalysis *analysis = ttt_study_analysis(study);
    if (ttt_study_board(study)->status != TTT_PLAYING) {
        return ttt_text("%s", _("The game is over here"));
    }
    if (analysis == NULL || analysis->is_final) {
        return ttt_text("%s", analysis == NULL ? _("Thinking…") : _("All proven"));
    }
    // TRANSLATORS: how many moves ahead the computer has looked.
    return ttt_text(_("Thinking · depth %d"), analysis->depth);
}

LineChoice evaluation_show_lines(Gui *gui, TttRect card, const TttStudy *study) {
    const TttAnalysis *analysis = ttt_study_analysis(study);
    const TttRules rules = ttt_study_board(study)->rules;
    TttRect room = rect_inset(card, GAP - STROKE, SMALL_GAP);
    LineChoice choice = {.played = TTT_NO_CELL};
    draw_surface(gui, card, RADIUS + STROKE, gui->theme->card);
    label_draw(gui, rect_inset(cut_top(&room, STATE_HEIGHT), GAP, 0), state_of(study).text,
               ink_bold(TYPE_CAPTION, gui->theme->muted));
    const int count = analysis != NULL ? ttt_clamp(analysis->line_count, 0, TTT_ANALYSIS_LINES) : 0;
    for (int index = 0; index < count && room.height >= CONTROL_HEIGHT - HAIRLINE / 2; index++) {
        const TttJudgement *line = &analysis->lines[index];
        const TttRect row = cut_top(&room, CONTROL_HEIGHT);
        const TttText worth = ttt_verdict_worth(line->verdict);
        const TttCellName cell = ttt_cell_name(rules, line->best);
        const TttText spoken = ttt_text("%s, %s", cell.text, worth.text);
        const Control control = gui_control(gui, NAMES[index], row, spoken.text);
        if (outline_is_wanted(gui)) {
            const Ink ink = ink_plain(TYPE_CAPTION, gui->theme->muted);
            const TttText moves = continuation(gui, rules, line, row.width, ink);
            outline_add(gui, (Node){TTT_ROLE_BUTTON, row, NAMES[index], .name = spoken.text,
                                    .detail = moves.text});
        }
        if (control.is_hovered || control.is_focused) {
            draw_surface(gui, row, SMALL_GAP + STROKE, gui->theme->control);
            choice.previewed = line;
        }
        if (control.was_clicked || (control.is_focused && gui_take_key(gui, TTT_KEY_ENTER))) {
            choice.played = line->best;
        }
        draw_row(gui, rect_inset(row, GAP, 0), rules, line);
    }
    return choice;
}

bool evaluation_is_marked(const TttReviewedMove *move) {
    return ttt_grade_is_mistake(move->grade) ||
           (ttt_grade_has_fault(move) && !ttt_grade_is_blame(move->grade));
}

/** Returns the graph's point after so many moves. */
static Point point_at(TttRect plot, const TttReview *review, int step) {
    const bool is_known = review->is_judged[step > 0 ? step - 1 : 0];
    const float standing =
        is_known ? (float)ttt_review_standing(review, step) / (float)TTT_CERTAIN : 0;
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
        if (review->is_judged[index] && evaluation_is_marked(&review->moves[index])) {
            draw_dot(gui, point_at(plot, review, index + 1),
                     index == review->turning_point ? RADIUS : GAP - STROKE, gui->theme->danger);
        }
    }
}

int evaluation_show_graph(Gui *gui, TttRect card, const TttReview *review, int ply) {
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
