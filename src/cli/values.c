/* Checks each option's value, and says what would be accepted in place of a wrong one. */
#include "values.h"

#include <limits.h>
#include <string.h>

#include "ttt/core/game.h"
#include "ttt/core/number.h"
#include "ttt/core/system.h"
#include "ttt/session/match.h"
#include "ttt/terminal/console.h"

/** The choices of --computer, in their order there. */
enum { COMPUTER_NONE, COMPUTER_X, COMPUTER_O, COMPUTER_BOTH };

int ttt_option_find_choice(const TttOption *option, const char *word) {
    const char *choice = option->value;
    for (int index = 0; *choice != '\0'; index++) {
        const size_t length = strcspn(choice, "|");
        if (ttt_text_is_keyword(word, ttt_text("%.*s", (int)length, choice).text)) {
            return index;
        }
        choice += length + strspn(choice + length, "|");
    }
    return -1;
}

/** Returns a given value in a form that is safe to show. */
static TttText quote(const TttRequest *request, TttOptionId id) {
    return ttt_text_safe(ttt_console_decode(request->given[id]).text, TTT_QUOTE_LENGTH);
}

/** Reads an option's number, if it was given. */
static bool read_number(const TttRequest *request, TttOptionId id, int64_t least, int64_t most,
                        int64_t *number, TttText *why) {
    if (request->given[id] == NULL || ttt_number_parse(request->given[id], least, most, number)) {
        return true;
    }
    // TRANSLATORS: an option, the least and the most that it takes, and what was typed.
    *why = ttt_text(_("%s takes a whole number from %lld to %lld, not “%s”."), ttt_option(id)->name,
                    (long long)least, (long long)most, quote(request, id).text);
    return false;
}

/** Reads which of its choices an option names, if it was given. */
static bool read_choice(const TttRequest *request, TttOptionId id, int *choice, TttText *why) {
    const TttOption *option = ttt_option(id);
    if (request->given[id] != NULL) {
        *choice = ttt_option_find_choice(option, request->given[id]);
    }
    if (*choice < 0) {
        // TRANSLATORS: an option, its choices, such as “easy|medium”, and what was typed.
        *why = ttt_text(_("%s takes one of %s, not “%s”."), option->name, option->value,
                        quote(request, id).text);
    }
    return *choice >= 0;
}

/** Reads --size: "WxH", or one number for both. */
static bool read_size(const TttRequest *request, TttRuleChoices *choices, TttText *why) {
    if (request->given[TTT_OPTION_SIZE] == NULL) {
        return true;
    }
    int sides[2] = {0};
    const int count = ttt_number_parse_list(request->given[TTT_OPTION_SIZE], "xX", sides, 2);
    choices->width = sides[0];
    choices->height = count == 2 ? sides[1] : sides[0];
    if (count == 0 || !ttt_rules_are_valid(ttt_rules_for_size(choices->width, choices->height))) {
        *why =
            ttt_text(_("--size takes WxH or N, each from %d to %d, such as 7x6 or 15, not “%s”."),
                     TTT_MIN_SIDE, TTT_MAX_SIDE, quote(request, TTT_OPTION_SIZE).text);
        return false;
    }
    return true;
}

/** Reads --line. A game file's size is not known yet, so any line might fit it. */
static bool read_line(TttRequest *request, TttRuleChoices *choices, TttText *why) {
    const int fitting = ttt_rules_longest_line(request->launch.rules);
    const bool may_grow =
        request->game_file != NULL && choices->width == 0 && ttt_game_is_resizable(choices->game);
    int64_t line = 0;
    if (!read_number(request, TTT_OPTION_LINE, TTT_MIN_LINE, may_grow ? TTT_MAX_SIDE : fitting,
                     &line, why)) {
        return false;
    }
    choices->line = (int)line;
    return line > fitting || ttt_rules_choose(*choices, &request->launch.rules, why);
}

/** Reads the options that choose the game and its board. */
static bool read_rules(TttRequest *request, TttText *why) {
    TttLaunch *launch = &request->launch;
    TttRuleChoices choices = {.exact = request->given[TTT_OPTION_EXACT] != NULL};
    int game = TTT_GAME_CLASSIC;
    int opening = TTT_OPENING_FREE;
    if (!read_choice(request, TTT_OPTION_GAME, &game, why) || !read_size(request, &choices, why) ||
        !read_choice(request, TTT_OPTION_OPENING, &opening, why)) {
        return false;
    }
    choices.game = (TttGameKind)game;
    choices.has_game = request->given[TTT_OPTION_GAME] != NULL;
    choices.opening = (TttOpening)opening;
    if (!ttt_rules_choose(choices, &launch->rules, why) || !read_line(request, &choices, why)) {
        return false;
    }
    launch->context = (TttPositionContext){.given = choices};
    launch->has_rules = choices.width > 0 || choices.line > 0 || choices.exact ||
                        request->given[TTT_OPTION_GAME] != NULL ||
                        request->given[TTT_OPTION_OPENING] != NULL;
    return true;
}

/** Reads --first-to and --daily. */
static bool read_occasion(TttRequest *request, TttText *why) {
    TttLaunch *launch = &request->launch;
    const char *date = request->given[TTT_OPTION_DAILY];
    int64_t first_to = 0;
    launch->has_daily = date != NULL;
    if (date != NULL && ttt_text_is_keyword(date, "today")) {
        launch->day = ttt_daily_today();
    } else if (date != NULL && !ttt_daily_parse(date, &launch->day)) {
        *why = ttt_text(_("--daily takes today, or a date from 1970 on as YYYY-MM-DD, not “%s”."),
                        quote(request, TTT_OPTION_DAILY).text);
        return false;
    }
    const bool is_read =
        read_number(request, TTT_OPTION_FIRST_TO, 1, TTT_LONGEST_MATCH, &first_to, why);
    launch->first_to = (int)first_to;
    return is_read;
}

/** Reads --seed, or makes one up. */
static bool read_seed(const TttRequest *request, uint64_t *seed, TttText *why) {
    const char *given = request->given[TTT_OPTION_SEED];
    *seed = ttt_system_fresh_seed();
    if (given == NULL || ttt_number_parse_unsigned(given, seed)) {
        return true;
    }
    *why = ttt_text(_("--seed takes a whole number from 0 to %llu, not “%s”."),
                    (unsigned long long)UINT64_MAX, quote(request, TTT_OPTION_SEED).text);
    return false;
}

/** Reads the options that steer the search. */
static bool read_limits(TttRequest *request, TttText *why) {
    TttLimits *limits = &request->launch.limits;
    // A clock that nobody asked for would make a search with a node limit unrepeatable.
    int64_t time_ms = request->given[TTT_OPTION_NODES] != NULL ? 0 : TTT_DEFAULT_TIME_MS;
    int64_t nodes = 0;
    int64_t threads = 1;
    int rung = TTT_BEST;
    if (!read_number(request, TTT_OPTION_TIME, 1, INT_MAX, &time_ms, why) ||
        !read_number(request, TTT_OPTION_NODES, 1, INT64_MAX, &nodes, why) ||
        !read_number(request, TTT_OPTION_THREADS, 1, TTT_MAX_THREADS, &threads, why) ||
        !read_choice(request, TTT_OPTION_LEVEL, &rung, why)) {
        return false;
    }
    *limits = (TttLimits){.time_ms = (int)time_ms,
                          .nodes = (uint64_t)nodes,
                          .threads = (int)threads,
                          .level = (TttLevel)rung};
    request->launch.has_level = request->given[TTT_OPTION_LEVEL] != NULL;
    return read_seed(request, &limits->seed, why);
}

/** Reads --x or --o, if it was given. */
static bool read_name(TttRequest *request, TttOptionId id, TttMark mark, TttText *why) {
    TttPlayer *players = request->launch.players;
    TttText fault = {0};
    if (request->given[id] == NULL) {
        return true;
    }
    if (ttt_player_has_level(&players[mark])) {
        *why = ttt_text(_("%s names a person, but --computer gives that side to the computer."),
                        ttt_option(id)->name);
        return false;
    }
    const char *rival = players[ttt_mark_other(mark)].name.text;
    const TttText name = ttt_console_decode(request->given[id]);
    if (ttt_name_parse(name.text, rival, &players[mark].name, &fault) != TTT_NAME_OK) {
        *why = ttt_text("%s: %s", ttt_option(id)->name, fault.text);
        return false;
    }
    return true;
}

/** Reads who plays. */
static bool read_players(TttRequest *request, TttText *why) {
    TttLaunch *launch = &request->launch;
    int sides = COMPUTER_NONE;
    if (!read_choice(request, TTT_OPTION_COMPUTER, &sides, why)) {
        return false;
    }
    if (sides == COMPUTER_X || sides == COMPUTER_BOTH) {
        launch->players[TTT_X] = ttt_player_computer(launch->limits.level);
    }
    if (sides == COMPUTER_O || sides == COMPUTER_BOTH) {
        launch->players[TTT_O] = ttt_player_computer(launch->limits.level);
    }
    if (!read_name(request, TTT_OPTION_X, TTT_X, why) ||
        !read_name(request, TTT_OPTION_O, TTT_O, why)) {
        return false;
    }
    launch->has_opponent =
        request->given[TTT_OPTION_COMPUTER] != NULL || ttt_launch_is_settled(launch);
    return true;
}

/** Reads the options of the window. */
static bool read_looks(TttRequest *request, TttText *why) {
    int theme = TTT_THEME_SYSTEM;
    if (!read_choice(request, TTT_OPTION_THEME, &theme, why)) {
        return false;
    }
    request->launch.theme = (TttThemeChoice)theme;
    request->launch.has_theme = request->given[TTT_OPTION_THEME] != NULL;
    request->launch.speak = request->given[TTT_OPTION_SPEAK] != NULL;
    return true;
}

bool ttt_cli_read_values(TttRequest *request, TttText *why) {
    return read_rules(request, why) && read_occasion(request, why) && read_limits(request, why) &&
           read_players(request, why) && read_looks(request, why);
}
