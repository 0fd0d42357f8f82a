/* The table of options. The tool that writes the manual page builds this file alone. */
#include "ttt/cli/options.h"

#include <string.h>

#include "ttt/core/text.h"

static const TttOption OPTIONS[TTT_OPTION_COUNT] = {
    [TTT_OPTION_GAME] = {"--game", "classic|vanishing|ultimate|gravity|misere|renju",
                         N_("The game; classic by default. Gravity is Four in a row."),
                         N_("The game:")},
    [TTT_OPTION_SIZE] =
        {"--size", "WxH",
         N_("The board, 3 to 26 cells each way; 3x3 by default. One number makes a square."), NULL},
    [TTT_OPTION_LINE] =
        {"--line", "K",
         N_("How many marks in a row win; by default the shorter side, but at most 5."), NULL},
    [TTT_OPTION_EXACT] = {"--exact", NULL, N_("A longer run does not win."), NULL},
    [TTT_OPTION_OPENING] = {"--opening", "free|swap2",
                            N_("How a game of five in a row begins; free by default."), NULL},
    [TTT_OPTION_X] = {"--x", "NAME", N_("The person who plays X, and moves first."), NULL},
    [TTT_OPTION_O] = {"--o", "NAME", N_("The person who plays O."), NULL},
    [TTT_OPTION_COMPUTER] = {"--computer", "none|x|o|both", N_("The side that the computer takes."),
                             NULL},
    [TTT_OPTION_FIRST_TO] = {"--first-to", "N",
                             N_("Play a match, which the first player with N wins takes."), NULL},
    [TTT_OPTION_CLOCK] =
        {"--clock", "MINUTES+SECONDS",
         N_("Each side's time, and what a move adds, as in 3+2; no clock by default."), NULL},
    [TTT_OPTION_DAILY] = {"--daily", "DATE", N_("Solve the puzzle of a day: today, or YYYY-MM-DD."),
                          NULL},
    [TTT_OPTION_NAME] = {"--name", "NAME",
                         N_("Who is at this device. It goes with --invite, --join and --daily."),
                         NULL},
    [TTT_OPTION_RESUME] = {"--resume", NULL, N_("Go on with the latest unfinished game."), NULL},

    [TTT_OPTION_INVITE] =
        {"--invite", NULL,
         N_("Invite a friend to the game that the other options describe. You are X."),
         N_("A friend on another device:")},
    [TTT_OPTION_JOIN] = {"--join", "LINK",
                         N_("Take an invitation's free seat, go back to your own, or else watch."),
                         NULL},
    [TTT_OPTION_SERVER] =
        {"--server", "URL",
         N_("With --invite: make the room on that server, and host nothing here."), NULL},
    [TTT_OPTION_LISTEN] =
        {"--listen", "ADDRESS:PORT",
         N_("With --invite: where to host; a private address by default. Port 0 is any free one."),
         NULL},

    [TTT_OPTION_LEVEL] = {"--level", "easy|medium|hard|expert|best",
                          N_("Its strength; best by default."), N_("The computer:")},
    [TTT_OPTION_TIME] = {"--time", "MS",
                         N_("The most milliseconds for a move or a position; 1000 by default."),
                         NULL},
    [TTT_OPTION_NODES] =
        {"--nodes", "N",
         N_("The most positions to search for each. Without --time, there is then no clock."),
         NULL},
    [TTT_OPTION_THREADS] = {"--threads", "N", N_("The threads to search with; 1 by default."),
                            NULL},
    [TTT_OPTION_SEED] =
        {"--seed", "N",
         N_("Repeatable choices: always on 3x3, and elsewhere with --nodes and one thread."), NULL},

    [TTT_OPTION_THEME] = {"--theme", "system|light|dark|contrast", N_("The window's colours."),
                          N_("The window and the terminal:")},
    [TTT_OPTION_SPEAK] = {"--speak", NULL, N_("Read the window aloud, through speech-dispatcher."),
                          NULL},
    [TTT_OPTION_TERMINAL] = {"--terminal", NULL, N_("Play in the terminal."), NULL},
    [TTT_OPTION_PLAIN] = {"--plain", NULL,
                          N_("Play in the terminal, with a board in words that reads well aloud."),
                          NULL},
    [TTT_OPTION_GRID] = {"--grid", TTT_FILE_VALUE,
                         N_("With --terminal on 3x3: draw the board from this grid file."), NULL},

    [TTT_OPTION_ANALYZE] =
        {"--analyze", NULL,
         N_("Judge the game file, or each position on standard input, and answer in JSON."),
         N_("Without playing:")},
    [TTT_OPTION_ALL_MOVES] = {"--all-moves", NULL,
                              N_("With --analyze: give the value of every move."), NULL},
    [TTT_OPTION_REVIEW] = {"--review", NULL,
                           N_("Print the game file's lessons, and a verdict on each move."), NULL},
    [TTT_OPTION_JSON] = {"--json", NULL, N_("With --review: print one line of JSON a move."), NULL},
    [TTT_OPTION_EXPORT] = {"--export", TTT_FILE_VALUE,
                           N_("Write the game file as .sgf or .psq, replacing FILE."), NULL},
    [TTT_OPTION_SCORES] =
        {"--scores", NULL,
         N_("Print every player's wins, ties and losses; with --game, in that game."), NULL},
    [TTT_OPTION_BACKUP] = {"--backup", TTT_FILE_VALUE,
                           N_("Save every stored game in one file, replacing FILE."), NULL},
    [TTT_OPTION_RESTORE] = {"--restore", TTT_FILE_VALUE,
                            N_("Add the games of a backup to those that are stored."), NULL},
    [TTT_OPTION_HELP] = {"--help", NULL, N_("Print this help."), NULL},
    [TTT_OPTION_VERSION] = {"--version", NULL, N_("Print the version."), NULL},
};

const TttOption *ttt_option(TttOptionId id) {
    return &OPTIONS[id];
}

bool ttt_option_has_choices(const TttOption *option) {
    return option->value != NULL && strchr(option->value, '|') != NULL;
}
