/* Follows the engine's thinking on the analysis board, and prints its best lines. */
#include "study_analysis.h"

#include <string.h>

#include "games.h"
#include "study_setup.h"
#include "ttt/coach/values.h"

enum { POLL_MS = 20, SHOWN_PLIES = 8 };

/** Says what a line is worth to the side to move. */
static TttText describe_worth(TttVerdict verdict) {
    if (verdict.value == TTT_UNKNOWN) {
        return ttt_text("%.0f%%", 100 * ttt_verdict_chance(verdict));
    }
    return ttt_verdict_label(verdict);
}

/** Prints the engine's depth and its best lines. */
static void show_analysis(const TttSitting *sitting, const TttAnalysis *analysis) {
    const TttRules rules = ttt_study_board(sitting->study)->rules;
    ttt_sitting_say(sitting, ttt_text(_("Depth %d"), analysis->depth).text);
    for (int index = 0; index < analysis->line_count; index++) {
        const TttJudgement *line = &analysis->lines[index];
        TttCellList moves = {.count = line->variation_length < SHOWN_PLIES ? line->variation_length
                                                                           : SHOWN_PLIES};
        memcpy(moves.cells, line->variation, (size_t)moves.count * sizeof moves.cells[0]);
        ttt_sitting_say(sitting, ttt_text("  %s: %s", describe_worth(line->verdict).text,
                                          ttt_games_list_cells(rules, &moves).text)
                                     .text);
    }
}

void ttt_study_prompt_analyze(TttSitting *sitting, const char *argument TTT_UNUSED) {
    TttConsole *console = &sitting->console;
    TttStudy *study = sitting->study;
    if (!ttt_study_prompt_finish_setup(sitting) || ttt_study_board(study)->status != TTT_PLAYING) {
        ttt_sitting_say(sitting, _("There are no moves to judge here."));
        return;
    }
    const int time_ms = sitting->launch.limits.time_ms;
    int64_t due_ms = ttt_system_now_ms() + (time_ms > 0 ? time_ms : TTT_DEFAULT_TIME_MS);
    int shown_depth = -1;
    bool is_stopped = false;
    ttt_sitting_note(sitting, console->is_interactive ? _("Thinking. Press Enter to stop.") : "");
    ttt_study_want_analysis(study, true);
    while (!is_stopped && !ttt_system_is_interrupted()) {
        (void)fflush(console->output.stream);
        const bool is_entered = ttt_console_await_enter(console, POLL_MS);
        ttt_session_poll(sitting->session);
        const TttAnalysis *analysis = ttt_study_analysis(study);
        const bool is_due = analysis != NULL && ttt_system_now_ms() >= due_ms;
        const bool is_awaited = console->is_interactive && !console->has_typed_ahead;
        is_stopped = is_entered || !ttt_study_is_analyzing(study) || (is_due && !is_awaited);
        if (analysis != NULL && (is_stopped || is_due) && analysis->depth != shown_depth) {
            show_analysis(sitting, analysis);
            shown_depth = analysis->depth;
            due_ms = ttt_system_now_ms() + TTT_DEFAULT_TIME_MS;
        }
    }
    ttt_study_want_analysis(study, false);
}
