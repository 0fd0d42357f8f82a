#include "ttt/terminal/terminal.h"

#include <stdlib.h>
#include <string.h>

#include "picture.h"
#include "setup.h"
#include "sitting.h"
#include "ttt/core/system.h"
#include "ttt/terminal/report.h"

/** Two computers take at least this long over a move, so that a person can follow them. */
enum { WATCHING_PACE_MS = 600 };

/** Prints the title, and waits for a key if a person is there and has questions ahead. */
static void show_splash(TttSitting *sitting, const TttLaunch *launch) {
    TttConsole *console = &sitting->console;
    ttt_sitting_say(sitting,
                    console->output.is_plain ? "Tic-Tac-Toe" : "X O X  Tic-Tac-Toe  O X O");
    ttt_sitting_say(sitting, _("by Tictactoe"));
    if (console->is_interactive && !ttt_launch_is_settled(launch)) {
        console->has_ended = !ttt_system_wait_for_key(
            console->reader.stream, console->output.stream, _("Press any key to continue"));
    }
    ttt_sitting_say(sitting, "");
}

/** Prints the games won and tied in this sitting. */
static void show_score(const TttSitting *sitting) {
    const TttSession *session = sitting->session;
    const TttNames names = ttt_session_names(session);
    // TRANSLATORS: a player and the games won, the same for the other player, and the tied games.
    ttt_sitting_say(sitting, ttt_text(_("Score: %s %d, %s %d, ties %d"), names.of[TTT_X],
                                      ttt_session_score(session, TTT_X), names.of[TTT_O],
                                      ttt_session_score(session, TTT_O),
                                      ttt_session_score(session, TTT_EMPTY))
                                 .text);
}

/** Prints the last move and the board; then the result, and what the coach has to say. */
static void show_game(TttSitting *sitting) {
    const TttBoard *board = &ttt_session_game(sitting->session)->board;
    const TttExercise *exercise = ttt_session_exercise(sitting->session);
    ttt_sitting_say(sitting, "");
    if (board->move_count > 0) {
        ttt_sitting_say(sitting, ttt_session_last_move(sitting->session).text);
    }
    ttt_picture_print(&sitting->console.output, sitting->grid, board);
    ttt_sitting_say(sitting, "");
    if (board->status != TTT_PLAYING) {
        ttt_sitting_say(sitting, ttt_session_standing(sitting->session).text);
    }
    if (exercise != NULL) {
        ttt_session_wait(sitting->session);
        if (strcmp(exercise->comment.text, sitting->comment.text) != 0) {
            ttt_sitting_say(sitting, exercise->comment.text);
        }
    } else if (board->status != TTT_PLAYING) {
        show_score(sitting);
    }
    // The verdict on a move outlasts the computer's reply, but is not worth saying twice.
    const bool awaits_reply = exercise != NULL && ttt_session_has_computers_move(sitting->session);
    sitting->comment = awaits_reply ? exercise->comment : (TttText){0};
    sitting->has_changed = false;
}

/** Lets the computer think, and plays its move. Returns false if it has none to make. */
static bool play_computers_move(TttSitting *sitting) {
    const TttRecord *game = ttt_session_game(sitting->session);
    FILE *stream = sitting->console.output.stream;
    if (!ttt_session_is_computers_turn(sitting->session)) {
        return false;
    }
    sitting->console.has_ended = fflush(stream) != 0 || ferror(stream);
    if (game->players[TTT_X].is_computer && game->players[TTT_O].is_computer &&
        ttt_system_is_terminal(stream)) {
        ttt_system_sleep_ms(WATCHING_PACE_MS);
    }
    ttt_session_wait(sitting->session);
    sitting->has_changed = ttt_session_play_computers_move(sitting->session);
    return sitting->has_changed;
}

/** Asks the person who is to move for a cell or a command. */
static void ask_move(TttSitting *sitting) {
    const TttText prompt = ttt_text("%s:", ttt_session_standing(sitting->session).text);
    const char *line = ttt_console_ask(&sitting->console, prompt.text);
    TttText why = {0};
    if (line != NULL && !ttt_sitting_obey(sitting, line)) {
        sitting->has_changed = ttt_session_enter(sitting->session, line, &why);
        if (!sitting->has_changed) {
            ttt_sitting_say(sitting, why.text);
        }
    }
}

/** Asks whether to play another game. Commands work here too. */
static void ask_play_again(TttSitting *sitting) {
    const char *line = ttt_console_ask(&sitting->console, _("Play again? (y/n)"));
    if (line == NULL || ttt_sitting_obey(sitting, line)) {
        return;
    }
    switch (ttt_reply_parse(line)) {
    case TTT_REPLY_YES:
        ttt_session_play_again(sitting->session);
        sitting->has_changed = true;
        break;
    case TTT_REPLY_NO:
        sitting->console.has_ended = true;
        break;
    case TTT_REPLY_UNCLEAR:
        ttt_sitting_say(sitting, _("Please answer y or n, or type review, undo or help."));
        break;
    }
}

/** Asks what comes after a retry or a puzzle in which no move can be made. */
static void ask_after_exercise(TttSitting *sitting) {
    const char *line = ttt_console_ask(&sitting->console, _("Type undo, puzzle or back:"));
    if (line != NULL && !ttt_sitting_obey(sitting, line)) {
        ttt_sitting_say(sitting, _("No move can be made here. Type help for the commands."));
    }
}

/** Takes the game one step on: a move of the computer's, or one answer from a person. */
static void take_turn(TttSitting *sitting) {
    if (play_computers_move(sitting)) {
        return;
    }
    const TttSession *session = sitting->session;
    const bool is_on = ttt_session_game(session)->board.status == TTT_PLAYING;
    if (is_on && !ttt_session_is_computers_turn(session)) {
        ask_move(sitting);
    } else if (ttt_session_mode(session) == TTT_MODE_GAME) {
        ask_play_again(sitting);
    } else {
        ask_after_exercise(sitting);
    }
}

/** Puts the first game on the board. Returns false if the user left before it. */
static bool start_game(TttSitting *sitting, const TttLaunch *launch) {
    TttPlayer players[TTT_PLAYER_COUNT] = {0};
    if (launch->game != NULL) {
        ttt_session_load(sitting->session, launch->game);
    } else if (ttt_setup_ask(&sitting->console, launch, players)) {
        ttt_session_start(sitting->session, launch->rules, players);
    } else {
        return false;
    }
    if (launch->note != NULL) {
        ttt_sitting_say(sitting, launch->note);
    }
    const TttRules rules = ttt_session_game(sitting->session)->board.rules;
    ttt_sitting_say(sitting, ttt_sitting_describe_rules(rules).text);
    ttt_sitting_say(sitting, _("Type a cell, like B2 or 5. Type help for the commands."));
    return true;
}

int ttt_terminal_run(const TttLaunch *launch, const TttGrid *grid, bool is_plain) {
    const TttSessionConfig config = {.limits = launch->limits, .store = launch->store};
    TttSitting sitting = {.session = ttt_session_create(&config), .grid = grid};
    if (sitting.session == NULL) {
        ttt_output_complain(_("There is not enough memory."));
        return EXIT_FAILURE;
    }
    ttt_console_open(&sitting.console, stdin, stdout, is_plain);
    show_splash(&sitting, launch);
    sitting.has_changed = start_game(&sitting, launch);
    while (!sitting.console.has_ended) {
        ttt_report_store_notice(launch->store);
        if (sitting.has_changed) {
            show_game(&sitting);
        }
        take_turn(&sitting);
    }
    ttt_session_destroy(sitting.session);
    ttt_report_store_notice(launch->store);
    return EXIT_SUCCESS;
}
