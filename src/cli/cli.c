/* Reads the command line, says what would be accepted in place of a fault, and prints --help. */
#include "ttt/cli/cli.h"

#include <limits.h>
#include <string.h>

#include "task.h"
#include "ttt/core/game.h"
#include "ttt/core/number.h"
#include "ttt/core/system.h"
#include "ttt/record/series.h"
#include "ttt/room/endpoint.h"

/** The choices of --computer, in their order there. */
enum { COMPUTER_NONE, COMPUTER_X, COMPUTER_O, COMPUTER_BOTH };

/** The arguments that are still to be read. */
typedef struct {
    char *const *next;
    char *const *end;
    bool are_files; /**< "--" has ended the options. */
} Arguments;

enum { PAGE_WIDTH = 79, HELP_COLUMN = 20, EXAMPLE_COLUMN = 6 };

static const struct {
    const char *command;
    const char *meaning;
} EXAMPLES[] = {
    {"tictactoe", N_("Open the window.")},
    {"tictactoe --terminal --x Ada --computer o --level easy",
     N_("Play an easy game in the terminal.")},
    {"tictactoe --size 15 --x Ada --o Bo", N_("Play five in a row against a friend.")},
    {"tictactoe --game ultimate --first-to 2", N_("Play a match of Ultimate.")},
    {"tictactoe --invite --name Ada --clock 3+2", N_("Invite a friend on another device.")},
    {"echo 'b2 a1' | tictactoe --analyze --all-moves", N_("Find out what each move is worth.")},
    {"tictactoe --review game.sgf", N_("See where a game was won and lost.")},
};

/** Returns the place of a word among an option's choices, in any letter case, or -1. */
static int find_choice(const TttOption *option, const char *word) {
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

/** Returns a given value, which is in the terminal's character set, as UTF-8. */
static TttText decode(const TttRequest *request, TttOptionId id) {
    const char *given = request->given[id];
    TttText decoded = {0};
    return ttt_output_decode(request->output, given, strlen(given), &decoded) > 0
               ? decoded
               : ttt_text("%s", given);
}

/** Returns an argument in a form that is safe to show. A room's id is left out, as its key. */
static TttText quote_text(const char *text) {
    const char *marker = strstr(text, TTT_JOIN_MARKER);
    const TttText shown =
        marker != NULL ? ttt_text("%.*s…", (int)(marker - text), text) : ttt_text("%s", text);
    return ttt_text_safe(shown.text, TTT_QUOTE_LENGTH);
}

/** Returns a given value in that form. */
static TttText quote(const TttRequest *request, TttOptionId id) {
    return quote_text(decode(request, id).text);
}

/** Puts an option's name before what is wrong with its value. Returns false. */
static bool blame(TttOptionId id, const TttText *fault, TttText *why) {
    *why = ttt_text("%s: %s", ttt_option(id)->name, fault->text);
    return false;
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
        *choice = find_choice(option, request->given[id]);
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
    int level = TTT_BEST;
    if (!read_number(request, TTT_OPTION_TIME, 1, INT_MAX, &time_ms, why) ||
        !read_number(request, TTT_OPTION_NODES, 1, INT64_MAX, &nodes, why) ||
        !read_number(request, TTT_OPTION_THREADS, 1, TTT_MAX_THREADS, &threads, why) ||
        !read_choice(request, TTT_OPTION_LEVEL, &level, why)) {
        return false;
    }
    *limits = (TttLimits){.time_ms = (int)time_ms,
                          .nodes = (uint64_t)nodes,
                          .threads = (int)threads,
                          .level = (TttLevel)level};
    request->launch.has_level = request->given[TTT_OPTION_LEVEL] != NULL;
    return read_seed(request, &limits->seed, why);
}

/** Reads an option's name, if it was given. It must differ from the rival's. */
static bool read_name(const TttRequest *request, TttOptionId id, const char *rival, TttName *name,
                      TttText *why) {
    TttText fault = {0};
    return request->given[id] == NULL ||
           ttt_name_parse(decode(request, id).text, rival, name, &fault) == TTT_NAME_OK ||
           blame(id, &fault, why);
}

/** Reads --x or --o, if it was given. */
static bool read_person(TttRequest *request, TttOptionId id, TttMark mark, TttText *why) {
    TttPlayer *players = request->launch.players;
    if (request->given[id] != NULL && ttt_player_has_level(&players[mark])) {
        *why = ttt_text(_("%s names a person, but --computer gives that side to the computer."),
                        ttt_option(id)->name);
        return false;
    }
    return read_name(request, id, players[ttt_mark_other(mark)].name.text, &players[mark].name,
                     why);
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
    if (!read_person(request, TTT_OPTION_X, TTT_X, why) ||
        !read_person(request, TTT_OPTION_O, TTT_O, why) ||
        !read_name(request, TTT_OPTION_NAME, TTT_COMPUTER_NAME, &launch->name, why)) {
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

/** Reads --clock, if it was given. */
static bool read_clock(TttRequest *request, TttText *why) {
    TttText fault = {0};
    return request->given[TTT_OPTION_CLOCK] == NULL ||
           ttt_time_control_parse(decode(request, TTT_OPTION_CLOCK).text, &request->launch.control,
                                  &fault) ||
           blame(TTT_OPTION_CLOCK, &fault, why);
}

/** Reads --server and --listen. */
static bool read_venue(TttRequest *request, TttText *why) {
    TttVenue *venue = &request->launch.venue;
    TttText fault = {0};
    venue->listen = request->given[TTT_OPTION_LISTEN];
    if (venue->listen != NULL && !ttt_endpoint_is_listen_address(venue->listen)) {
        *why = ttt_text(_("--listen takes ADDRESS:PORT, such as 192.168.1.5:8000, not “%s”."),
                        quote(request, TTT_OPTION_LISTEN).text);
        return false;
    }
    return request->given[TTT_OPTION_SERVER] == NULL ||
           ttt_server_parse(decode(request, TTT_OPTION_SERVER).text, &venue->server, &fault) ||
           blame(TTT_OPTION_SERVER, &fault, why);
}

/** Reads --invite, and the link that follows --join or stands in place of the game file. */
static bool read_invitation(TttRequest *request, TttText *why) {
    TttLaunch *launch = &request->launch;
    const char *file = request->game_file;
    if (request->given[TTT_OPTION_JOIN] == NULL && file != NULL &&
        strstr(file, TTT_JOIN_MARKER) != NULL && ttt_system_path_kind(file) != TTT_PATH_FILE) {
        request->given[TTT_OPTION_JOIN] = file;
        request->game_file = NULL;
    }
    launch->invites = request->given[TTT_OPTION_INVITE] != NULL;
    launch->joins = request->given[TTT_OPTION_JOIN] != NULL;
    if (launch->invites && launch->name.text[0] == '\0') {
        launch->name = launch->players[TTT_X].name;
    }
    return !launch->joins ||
           ttt_invitation_parse(decode(request, TTT_OPTION_JOIN).text, &launch->invitation, why);
}

/** Returns the option that an argument names before any "=", or TTT_OPTION_COUNT. */
static TttOptionId find_option(const char *argument) {
    const size_t length = strcspn(argument, "=");
    for (TttOptionId id = 0; id < TTT_OPTION_COUNT; id++) {
        const char *name = ttt_option(id)->name;
        if (strlen(name) == length && strncmp(argument, name, length) == 0) {
            return id;
        }
    }
    return strcmp(argument, "-h") == 0 ? TTT_OPTION_HELP : TTT_OPTION_COUNT;
}

/** Takes an option, with its value from after "=" or from the next argument. */
static bool take_option(const char *argument, Arguments *rest, TttRequest *request, TttText *why) {
    const TttOptionId id = find_option(argument);
    if (id == TTT_OPTION_COUNT) {
        *why = ttt_text(_("“%s” is not an option."), quote_text(argument).text);
        return false;
    }
    const TttOption *option = ttt_option(id);
    const char *equals = strchr(argument, '=');
    if (option->value == NULL && equals != NULL) {
        *why = ttt_text(_("%s takes no value."), option->name);
    } else if (option->value == NULL) {
        request->given[id] = "";
    } else if (equals != NULL) {
        request->given[id] = equals + 1;
    } else if (rest->next < rest->end) {
        request->given[id] = *rest->next++;
    } else {
        *why = ttt_text(_("%s needs a value: %s."), option->name, option->value);
    }
    return why->text[0] == '\0';
}

/** Takes the next argument. */
static bool take_argument(Arguments *rest, TttRequest *request, TttText *why) {
    const char *argument = *rest->next++;
    if (!rest->are_files && strcmp(argument, "--") == 0) {
        rest->are_files = true;
        return true;
    }
    if (!rest->are_files && argument[0] == '-') {
        return take_option(argument, rest, request, why);
    }
    if (request->game_file != NULL) {
        *why = ttt_text(_("Only one game file can be opened, and “%s” is a second."),
                        quote_text(argument).text);
        return false;
    }
    request->game_file = argument;
    return true;
}

/** Reads the whole command line, or says why it is wrong. */
static bool understand(Arguments rest, TttRequest *request, TttText *why) {
    while (rest.next < rest.end) {
        if (!take_argument(&rest, request, why)) {
            return false;
        }
    }
    if (request->given[TTT_OPTION_HELP] != NULL || request->given[TTT_OPTION_VERSION] != NULL) {
        request->task = request->given[TTT_OPTION_HELP] != NULL ? TTT_TASK_HELP : TTT_TASK_VERSION;
        return true;
    }
    return read_rules(request, why) && read_occasion(request, why) && read_limits(request, why) &&
           read_players(request, why) && read_looks(request, why) && read_clock(request, why) &&
           read_venue(request, why) && read_invitation(request, why) &&
           ttt_task_choose(request, why);
}

bool ttt_cli_parse(int count, char *const *arguments, const TttOutput *output,
                   TttRequest *request) {
    TttText why = {0};
    *request = (TttRequest){.output = output};
    if (!understand((Arguments){.next = arguments + 1, .end = arguments + count}, request, &why)) {
        const char *advice = _("Try “tictactoe --help” for the options.");
        ttt_output_complain(request->output, ttt_text("%s\n%s", why.text, advice).text);
        return false;
    }
    return true;
}

/** Prints an option's lines, after its group's heading if it is the first. */
static void print_option(const TttOutput *output, const TttOption *option) {
    if (option->heading != NULL) {
        ttt_output_say(output, "");
        ttt_output_say(output, _(option->heading));
    }
    const TttText label = option->value != NULL ? ttt_text("  %s %s", option->name, option->value)
                                                : ttt_text("  %s", option->name);
    ttt_output_say_beside(output, label.text, HELP_COLUMN, _(option->help));
}

void ttt_cli_print_help(TttOutput output) {
    output.width = PAGE_WIDTH;
    ttt_output_say(&output, _("Usage: tictactoe [OPTION]... [GAME-FILE]"));
    ttt_output_say(&output,
                   _("Play tic-tac-toe and its relatives, in a window or a terminal. A game file "
                     "holds SGF, a Piskvork record, a list of moves or a diagram."));
    ttt_output_say(&output, _("An invitation's link may stand in its place."));
    for (TttOptionId id = 0; id < TTT_OPTION_COUNT; id++) {
        print_option(&output, ttt_option(id));
    }
    ttt_output_say(&output, "");
    ttt_output_say(&output, _("Examples:"));
    for (int index = 0; index < TTT_COUNT(EXAMPLES); index++) {
        ttt_output_say_beside(&output, ttt_text("  %s", EXAMPLES[index].command).text,
                              EXAMPLE_COLUMN, _(EXAMPLES[index].meaning));
    }
    ttt_output_say(&output, "");
    ttt_output_say(&output,
                   _("Exit status: 0 for success, 1 for a failure, 2 for a wrong command line."));
}
