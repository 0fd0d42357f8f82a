/* The engine's best lines on the analysis board. Each is a button that plays its first move. */
#include "board/engine_lines.h"

#include <math.h>

#include "kit/draw.h"
#include "kit/label.h"
#include "ttt/coach/values.h"
#include "ttt/core/cell.h"

static const char *const NAMES[TTT_ANALYSIS_LINES] = {"first line", "second line", "third line"};
static const float CELL_WIDTH = 38;
static const float WORTH_SHARE = 0.4F;

/** Says what a move is worth: its proven value, or else its chance, which is never certain. */
static TttText worth_of(TttVerdict verdict) {
    const int percent = clamp_int((int)lround(100 * ttt_verdict_chance(verdict)), 1, 99);
    // TRANSLATORS: a chance of winning, in per cent.
    return verdict.value != TTT_UNKNOWN ? ttt_verdict_label(verdict) : ttt_text(_("%d%%"), percent);
}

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
    const Ink ink = ink_plain(TYPE_SMALL, theme->muted);
    label_draw(gui, cut_left(&row, CELL_WIDTH * gui->text_scale),
               ttt_cell_name(rules, line->best).text, ink_bold(TYPE_CAPTION, theme->text));
    const TttText worth = worth_of(line->verdict);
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

LineChoice engine_lines_show(Gui *gui, TttRect card, const TttStudy *study) {
    const TttAnalysis *analysis = ttt_study_analysis(study);
    const TttRules rules = ttt_study_board(study)->rules;
    const TttRect room = rect_inset(card, GAP - STROKE, SMALL_GAP);
    LineChoice choice = {.played = TTT_NO_CELL};
    draw_surface(gui, card, RADIUS + STROKE, gui->theme->card);

    label_draw(gui, rect_inset(rect_row(room, 0, TTT_ANALYSIS_LINES + 1, 0), GAP, 0),
               state_of(study).text, ink_bold(TYPE_SMALL, gui->theme->muted));
    const int count = analysis != NULL ? analysis->line_count : 0;
    for (int index = 0; index < count && index < TTT_ANALYSIS_LINES; index++) {
        const TttJudgement *line = &analysis->lines[index];
        const TttRect row = rect_row(room, index + 1, TTT_ANALYSIS_LINES + 1, 0);
        const TttText worth = worth_of(line->verdict);
        const TttCellName cell = ttt_cell_name(rules, line->best);
        const TttText spoken = ttt_text("%s, %s", cell.text, worth.text);
        const Control control = gui_control(gui, NAMES[index], row, spoken.text);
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
