/* Prints a day's result, and the days that were missed. */
#include "days.h"

enum { RECENT_DAYS = 2 * TTT_WEEK_DAYS };

void ttt_days_show_result(const TttShell *shell, const TttExercise *exercise) {
    const TttDailyCard card = ttt_daily_card(shell->launch.store, exercise->day, ttt_daily_today());
    if (card.run > 1) {
        const char *format =
            ngettext("%d day running.", "%d days running.", (unsigned long)card.run);
        ttt_shell_say(shell, ttt_text(format, card.run).text);
    }
    ttt_shell_say(shell, card.summary.text);
    ttt_shell_note(shell, exercise->remark);
    ttt_shell_say(shell, card.tomorrow.text);
    ttt_shell_say(shell, "");
    ttt_shell_say(shell, _("These lines give nothing away, so you can share them:"));
    ttt_shell_say(shell, card.share.text);
    ttt_shell_say(shell, "");
}

/** Lists the unsolved days among some that have come, and says how to open one. */
static void list_days(const TttShell *shell, TttDay first, int count, TttDay today) {
    TttStore *store = shell->launch.store;
    TttDayState states[TTT_LONGEST_MONTH] = {0};
    TttText latest = {0};
    ttt_daily_states(store, first, count, today, states);
    for (int index = 0; index < count; index++) {
        if (states[index] == TTT_DAY_MISSED || states[index] == TTT_DAY_OPEN) {
            const TttDailyCard card = ttt_daily_card(store, first + index, today);
            latest = ttt_daily_date(first + index).digits;
            ttt_shell_say(shell, ttt_text("%s  %s", latest.text, card.task.text).text);
        }
    }
    // TRANSLATORS: %s is a date. "daily" is typed as it is.
    const TttText advice = ttt_text(_("To solve one, type its date: “daily %s”."), latest.text);
    ttt_shell_say(shell, latest.text[0] != '\0' ? advice.text : _("No day was missed."));
}

void ttt_days_list_missed(TttShell *shell, const char *argument) {
    const TttDay today = ttt_daily_today();
    TttDay first = today >= RECENT_DAYS ? today - RECENT_DAYS + 1 : 0;
    if (*argument == '\0') {
        list_days(shell, first, RECENT_DAYS, today);
    } else if (ttt_daily_parse(ttt_text("%s-01", argument).text, &first)) {
        list_days(shell, first, ttt_daily_date(first).month_length, today);
    } else {
        ttt_shell_say(shell, _("Type missed, or add a month: “missed 2026-12”."));
    }
}
