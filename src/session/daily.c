/* Reads the record of the puzzles, and puts it into words. */
#include "daily.h"

#include "ttt/coach/puzzle.h"
#include "ttt/core/game.h"

/** So many days are read from the database at once. */
enum { BATCH_DAYS = 128 };

static const char DOT[] = " · ";

/** Returns how a day stands. `is_done` says that it was solved, and not early. */
static TttDayState state_of(TttDay day, TttDay today, bool is_done) {
    if (day > today) {
        return TTT_DAY_TO_COME;
    }
    if (is_done) {
        return TTT_DAY_SOLVED;
    }
    return day == today ? TTT_DAY_OPEN : TTT_DAY_MISSED;
}

void ttt_daily_states(TttStore *store, TttDay first, int count, TttDay today, TttDayState *states) {
    bool is_done[BATCH_DAYS] = {0};
    for (int index = 0; index < count; index++) {
        if (index % BATCH_DAYS == 0) {
            ttt_store_read_days(store, first + index, BATCH_DAYS, is_done);
        }
        states[index] = state_of(first + index, today, is_done[index % BATCH_DAYS]);
    }
}

/** Counts the solved days in a row that end today. While today is open, they may end yesterday. */
static int count_run(TttStore *store, TttDay today) {
    TttDayState states[BATCH_DAYS] = {0};
    int run = 0;
    bool is_broken = false;
    for (TttDay last = today; !is_broken; last -= BATCH_DAYS) {
        ttt_daily_states(store, last - BATCH_DAYS + 1, BATCH_DAYS, today, states);
        for (int index = BATCH_DAYS - 1; index >= 0 && !is_broken; index--) {
            is_broken = states[index] == TTT_DAY_MISSED;
            run += states[index] == TTT_DAY_SOLVED;
        }
    }
    return run;
}

/** Names a day's game. Its classic board is not the usual one, and so goes by its size. */
static TttText name_of(TttRules rules) {
    const bool is_unusual = rules.game == TTT_GAME_CLASSIC && !ttt_rules_is_five(rules);
    return is_unusual ? ttt_text("%d×%d", rules.width, rules.height)
                      : ttt_text("%s", ttt_rules_game_label(rules));
}

/** Says how many tries and hints a solved puzzle took, if that is known. */
static TttText effort_of(TttDailyResult result) {
    // TRANSLATORS: the try at which a puzzle was solved, in "29 December · second try · no hint".
    static const char *const ordinals[] = {N_("first try"), N_("second try"), N_("third try")};
    if (!result.is_solved || result.tries == 0) {
        return (TttText){0};
    }
    const TttText tries =
        result.tries <= TTT_COUNT(ordinals)
            ? ttt_text("%s", _(ordinals[result.tries - 1]))
            : ttt_text(ngettext("%d try", "%d tries", (unsigned long)result.tries), result.tries);
    const TttText hints =
        ttt_text(ngettext("%d hint", "%d hints", (unsigned long)result.hints), result.hints);
    return ttt_text("%s%s%s", tries.text, DOT, result.hints > 0 ? hints.text : _("no hint"));
}

/** Adds a part to a text, unless the part is empty. */
static void add_part(TttText *text, const char *separator, const char *part) {
    if (*part != '\0') {
        ttt_text_join(text, separator, part);
    }
}

/** Says that a puzzle has been solved, and with how much effort. */
static TttText solved_with(TttDailyResult result) {
    TttText text = ttt_text("%s", _("Solved"));
    add_part(&text, DOT, effort_of(result).text);
    return text;
}

/** Says how a day stands. */
static TttText standing_of(TttDayState state, TttDailyResult result) {
    if (state == TTT_DAY_SOLVED) {
        return solved_with(result);
    }
    // TRANSLATORS: said of a day's puzzle: of a past one, and of today's.
    return ttt_text("%s", state == TTT_DAY_MISSED ? _("Missed") : _("Not solved yet"));
}

/** Returns the lines to share of a solved day. The run is no part of a day that is to come. */
static TttText share_of(const TttDailyCard *card, const TttDate *date) {
    TttText lines = ttt_text("Tic-Tac-Toe%s%s\n%s\n%s", DOT, date->words.text, card->task.text,
                             solved_with(card->result).text);
    add_part(&lines, "\n", card->state == TTT_DAY_SOLVED ? card->running.text : "");
    return lines;
}

TttText ttt_daily_title(TttDay day, TttDay today) {
    return day == today ? ttt_text("%s", _("Today’s puzzle")) : ttt_daily_date(day).words;
}

TttDailyCard ttt_daily_card(TttStore *store, TttDay day, TttDay today) {
    const TttDailyPlan plan = ttt_daily_plan(day);
    const TttDate date = ttt_daily_date(day);
    const TttDailyResult result = ttt_store_daily_result(store, day);
    const TttText length =
        ttt_text(ngettext("Win in %d", "Win in %d", (unsigned long)plan.win_in), plan.win_in);
    TttDailyCard card = {
        .rules = plan.rules,
        .state = state_of(day, today, result.is_solved && !result.is_early),
        .result = result,
        .run = count_run(store, today),
        .title = ttt_daily_title(day, today),
        .task = ttt_text("%s%s%s", name_of(plan.rules).text, DOT, length.text),
        .summary = date.words,
        // TRANSLATORS: %s is the game of the next daily puzzle.
        .tomorrow = ttt_text(_("Tomorrow: %s"), name_of(ttt_daily_plan(today + 1).rules).text),
    };
    card.standing = standing_of(card.state, result);
    add_part(&card.summary, DOT, effort_of(result).text);
    if (card.run > 0) {
        card.running = ttt_text(
            ngettext("%d day running", "%d days running", (unsigned long)card.run), card.run);
    }
    if (result.is_solved) {
        card.share = share_of(&card, &date);
    }
    return card;
}

TttText ttt_describe_solved(TttStore *store, TttRules rules) {
    const int all = ttt_store_count_puzzles(store, NULL);
    if (all == 0) {
        return ttt_text("%s", _("No puzzle has been solved yet."));
    }
    // TRANSLATORS: a number of puzzles, their game, and the number in all games.
    return ttt_text(_("Solved: %d in %s, %d in all."), ttt_store_count_puzzles(store, &rules),
                    ttt_rules_game_label(rules), all);
}
