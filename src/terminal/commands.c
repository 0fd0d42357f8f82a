#include <string.h>

#include "sitting.h"
#include "ttt/core/system.h"
#include "ttt/store/gamefile.h"

enum { HELP_COLUMN = 24, LONGEST_SHOWN_PATH = 200 };

void ttt_sitting_say(const TttSitting *sitting, const char *text) {
    ttt_output_say(&sitting->console.output, text);
}

TttText ttt_sitting_describe_rules(TttRules rules) {
    const unsigned long count = (unsigned long)rules.line;
    // TRANSLATORS: a board's width and height, and the length of the winning line.
    return ttt_text(rules.exact
                        ? ngettext("The board is %d×%d. Get exactly %d mark in a row.",
                                   "The board is %d×%d. Get exactly %d marks in a row.", count)
                        : ngettext("The board is %d×%d. Get %d mark in a row.",
                                   "The board is %d×%d. Get %d marks in a row.", count),
                    rules.width, rules.height, rules.line);
}

bool ttt_sitting_confirm(TttSitting *sitting, const char *question) {
    const char *answer = ttt_console_ask(&sitting->console, question);
    while (answer != NULL && ttt_reply_parse(answer) == TTT_REPLY_UNCLEAR) {
        ttt_sitting_say(sitting, _("Please answer y or n."));
        answer = ttt_console_ask(&sitting->console, question);
    }
    return answer != NULL && ttt_reply_parse(answer) == TTT_REPLY_YES;
}

/** Takes a move back. */
static void undo(TttSitting *sitting, const char *argument __attribute__((unused))) {
    sitting->has_changed = ttt_session_undo(sitting->session);
    if (!sitting->has_changed) {
        ttt_sitting_say(sitting, _("There is nothing to undo."));
    }
}

/** Puts a move back. */
static void redo(TttSitting *sitting, const char *argument __attribute__((unused))) {
    sitting->has_changed = ttt_session_redo(sitting->session);
    if (!sitting->has_changed) {
        ttt_sitting_say(sitting, _("There is nothing to redo."));
    }
}

/** Shows the board again. */
static void show_board(TttSitting *sitting, const char *argument __attribute__((unused))) {
    sitting->has_changed = true;
}

/** Ends the sitting. The game is stored already. */
static void quit(TttSitting *sitting, const char *argument __attribute__((unused))) {
    sitting->console.has_ended = true;
}

/** Turns a typed file name into a path: no shell is there to expand "~/". False if too long. */
static bool expand_path(const char *name, TttPath *path) {
    TttPath home = {0};
    const bool is_in_home = strncmp(name, "~/", 2) == 0 && ttt_system_home_folder(&home);
    return snprintf(path->text, sizeof path->text, "%s%s", is_in_home ? home.text : "",
                    is_in_home ? name + 1 : name) < TTT_PATH_SIZE;
}

/** Writes the game to a file, but over another only with consent. */
static void save(TttSitting *sitting, const char *name) {
    // The path is a copy, since the question about overwriting reads over the typed line.
    TttPath path = {0};
    const TttText shown = ttt_text_safe(name, LONGEST_SHOWN_PATH);
    TttText why = {0};
    if (!ttt_gamefile_has_extension(name)) {
        ttt_sitting_say(sitting,
                        _("Name a file that ends in .sgf or .psq, as in “save game.sgf”."));
    } else if (!expand_path(name, &path)) {
        ttt_sitting_say(sitting, _("That file name is too long."));
    } else if (ttt_system_path_kind(path.text) == TTT_PATH_FILE &&
               !ttt_sitting_confirm(
                   sitting, ttt_text(_("%s exists. Overwrite it? (y/n)"), shown.text).text)) {
        ttt_sitting_say(sitting, _("The file was left as it was."));
    } else if (ttt_gamefile_write(path.text, ttt_session_game(sitting->session), &why)) {
        ttt_sitting_say(sitting, ttt_text(_("Saved to %s."), shown.text).text);
    } else {
        ttt_sitting_say(sitting, why.text);
    }
}

// The help is in the table of commands, and lists that table.
static TttCommand help;

/** The commands. Their names are the same in every language, for scripts' sake. */
static const struct {
    const char *name;
    const char *argument; /**< As the help shows it; empty if there is none. */
    TttCommand *run;
    const char *help;
} COMMANDS[] = {
    {"undo", "", undo, N_("Take a move back.")},
    {"redo", "", redo, N_("Put it back again.")},
    {"hint", "", ttt_sitting_hint, N_("Show a good move, and why it is good.")},
    {"values", "", ttt_sitting_values, N_("Show what every move is worth.")},
    {"review", "", ttt_sitting_review, N_("Go through the game, with a verdict on each move.")},
    {"retry", "[N]", ttt_sitting_retry, N_("Try move N again, or else the turning point.")},
    {"puzzle", "[N [WxH [K]]]", ttt_sitting_puzzle,
     N_("Find a win in N moves, on this board or another.")},
    {"back", "", ttt_sitting_back, N_("Return from a retry or a puzzle to the game.")},
    {"board", "", show_board, N_("Show the board again.")},
    {"save", "FILE", save, N_("Write the game to a .sgf or .psq file.")},
    {"help", "", help, N_("Show this list.")},
    {"quit", "", quit, N_("Leave. Go on later with --resume.")},
};

/** Explains how to move, and lists the commands. */
static void help(TttSitting *sitting, const char *argument __attribute__((unused))) {
    ttt_sitting_say(sitting,
                    _("Type a cell's column and row, like B2, or its number in reading order."));
    for (int index = 0; index < TTT_COUNT(COMMANDS); index++) {
        const TttText label = ttt_text("  %s %s", COMMANDS[index].name, COMMANDS[index].argument);
        ttt_output_say_beside(&sitting->console.output, label.text, HELP_COLUMN,
                              _(COMMANDS[index].help));
    }
}

bool ttt_sitting_obey(TttSitting *sitting, const char *line) {
    const size_t length = strcspn(line, " \t");
    const char *argument = line + length + strspn(line + length, " \t");
    TttName word = {0};
    ttt_text_copy(word.text, length < sizeof word.text ? length + 1 : sizeof word.text, line);
    for (int index = 0; index < TTT_COUNT(COMMANDS); index++) {
        if (!ttt_console_is_word(word.text, COMMANDS[index].name)) {
            continue;
        }
        if (*argument != '\0' && *COMMANDS[index].argument == '\0') {
            // TRANSLATORS: a command, such as undo.
            ttt_sitting_say(sitting,
                            ttt_text(_("Type “%s” by itself."), COMMANDS[index].name).text);
        } else {
            COMMANDS[index].run(sitting, argument);
        }
        return true;
    }
    return false;
}
