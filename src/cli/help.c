/* Prints --help from the table of options. */
#include "help.h"

#include "ttt/cli/options.h"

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
    {"echo 'b2 a1' | tictactoe --analyze --all-moves", N_("Find out what each move is worth.")},
    {"tictactoe --review game.sgf", N_("See where a game was won and lost.")},
};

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

void ttt_help_print(FILE *stream) {
    TttOutput output = ttt_output_open(stream, true);
    output.width = PAGE_WIDTH;
    ttt_output_say(&output, _("Usage: tictactoe [OPTION]... [GAME-FILE]"));
    ttt_output_say(&output,
                   _("Play tic-tac-toe and its relatives, in a window or a terminal. A game file "
                     "holds SGF, a Piskvork record, a list of moves or a diagram."));
    for (int place = 0; place < TTT_OPTION_END; place++) {
        print_option(&output, ttt_option(ttt_option_listed(place)));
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
