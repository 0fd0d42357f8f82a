/* Takes the command line apart, and works out the task that it asks for. */
#include <string.h>

#include "ttt/cli/cli.h"
#include "ttt/terminal/grid.h"
#include "values.h"

/** The arguments that are still to be read. */
typedef struct {
    char *const *next;
    char *const *end;
    bool are_files; /**< "--" has ended the options. */
} Arguments;

/** The options that choose a task other than playing, of which there can be one. */
static const struct {
    TttOptionId option;
    TttTask task;
    bool needs_file;
} BATCH_TASKS[] = {
    {TTT_OPTION_ANALYZE, TTT_TASK_ANALYZE, false},
    {TTT_OPTION_REVIEW, TTT_TASK_REVIEW, true},
    {TTT_OPTION_EXPORT, TTT_TASK_EXPORT, true},
    {TTT_OPTION_SCORES, TTT_TASK_SCORES, false},
};

/** Pairs of options that cannot go together. The first of a pair takes no game file either. */
static const TttOptionId CLASHES[][2] = {
    {TTT_OPTION_DAILY, TTT_OPTION_RESUME},
    {TTT_OPTION_DAILY, TTT_OPTION_SCORES},
    {TTT_OPTION_FIRST_TO, TTT_OPTION_ANALYZE},
    {TTT_OPTION_FIRST_TO, TTT_OPTION_SCORES},
};

/** Returns the option that an argument names before any "=", or TTT_OPTION_END. */
static TttOptionId find_option(const char *argument) {
    const size_t length = strcspn(argument, "=");
    for (TttOptionId id = 0; id < TTT_OPTION_END; id++) {
        const char *name = ttt_option(id)->name;
        if (strlen(name) == length && strncmp(argument, name, length) == 0) {
            return id;
        }
    }
    return strcmp(argument, "-h") == 0 ? TTT_OPTION_HELP : TTT_OPTION_END;
}

/** Takes an option, with its value from after "=" or from the next argument. */
static bool take_option(const char *argument, Arguments *rest, TttRequest *request, TttText *why) {
    const TttOptionId id = find_option(argument);
    if (id == TTT_OPTION_END) {
        *why =
            ttt_text(_("“%s” is not an option."), ttt_text_safe(argument, TTT_QUOTE_LENGTH).text);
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
                        ttt_text_safe(argument, TTT_QUOTE_LENGTH).text);
        return false;
    }
    request->game_file = argument;
    return true;
}

/** Says that an option cannot go with another. */
static TttText explain_clash(TttOptionId first, TttOptionId second) {
    return ttt_text(_("%s and %s cannot be used together."), ttt_option(first)->name,
                    ttt_option(second)->name);
}

/** Works out the task. A batch task goes neither with another nor with --resume. */
static bool choose_task(TttRequest *request, TttText *why) {
    const char *const *given = request->given;
    const bool is_in_terminal =
        given[TTT_OPTION_TERMINAL] != NULL || given[TTT_OPTION_PLAIN] != NULL;
    TttOptionId chosen = given[TTT_OPTION_RESUME] != NULL ? TTT_OPTION_RESUME : TTT_OPTION_END;
    request->task = is_in_terminal ? TTT_TASK_TERMINAL : TTT_TASK_WINDOW;
    for (int index = 0; index < TTT_COUNT(BATCH_TASKS); index++) {
        const TttOptionId id = BATCH_TASKS[index].option;
        if (given[id] == NULL) {
            continue;
        }
        if (chosen != TTT_OPTION_END) {
            *why = explain_clash(chosen, id);
            return false;
        }
        if (BATCH_TASKS[index].needs_file && request->game_file == NULL &&
            !(id == TTT_OPTION_EXPORT && request->launch.has_daily)) {
            *why = ttt_text(_("%s needs a game file to read."), ttt_option(id)->name);
            return false;
        }
        chosen = id;
        request->task = BATCH_TASKS[index].task;
    }
    if (request->game_file != NULL &&
        (chosen == TTT_OPTION_RESUME || chosen == TTT_OPTION_SCORES)) {
        *why = ttt_text(_("%s takes no game file."), ttt_option(chosen)->name);
        return false;
    }
    return true;
}

/** Refuses the options that would do nothing where they stand. */
static bool check_companions(const TttRequest *request, TttText *why) {
    const char *const *given = request->given;
    if (given[TTT_OPTION_ALL_MOVES] != NULL && request->task != TTT_TASK_ANALYZE) {
        *why = ttt_text("%s", _("--all-moves works only with --analyze."));
    } else if (given[TTT_OPTION_JSON] != NULL && request->task != TTT_TASK_REVIEW) {
        *why = ttt_text("%s", _("--json works only with --review."));
    } else if (given[TTT_OPTION_GRID] != NULL &&
               (request->task != TTT_TASK_TERMINAL || !ttt_grid_suits(request->launch.rules))) {
        *why = ttt_text("%s", _("--grid works only with --terminal, on a 3x3 board."));
    } else if (given[TTT_OPTION_EXPORT] != NULL &&
               !ttt_gamefile_has_extension(given[TTT_OPTION_EXPORT])) {
        *why = ttt_text("%s", _("--export takes a file name that ends in .sgf or .psq."));
    }
    return why->text[0] == '\0';
}

/** Refuses a match or a day's puzzle beside what would take its place. */
static bool check_clashes(const TttRequest *request, TttText *why) {
    const char *const *given = request->given;
    for (int index = 0; index < TTT_COUNT(CLASHES); index++) {
        const TttOptionId id = CLASHES[index][0];
        if (given[id] != NULL && request->game_file != NULL) {
            *why = ttt_text(_("%s takes no game file."), ttt_option(id)->name);
            return false;
        }
        if (given[id] != NULL && given[CLASHES[index][1]] != NULL) {
            *why = explain_clash(id, CLASHES[index][1]);
            return false;
        }
    }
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
    return ttt_cli_read_values(request, why) && choose_task(request, why) &&
           check_companions(request, why) && check_clashes(request, why);
}

bool ttt_cli_parse(int count, char *const *arguments, TttRequest *request) {
    TttText why = {0};
    *request = (TttRequest){0};
    if (understand((Arguments){.next = arguments + 1, .end = arguments + count}, request, &why)) {
        return true;
    }
    ttt_output_complain(
        ttt_text("%s\n%s", why.text, _("Try “tictactoe --help” for the options.")).text);
    return false;
}
