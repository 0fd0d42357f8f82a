/* The terminal game's loop: shows the board, lets the computer move, and asks the person. */
#include "ttt/terminal/terminal.h"

#include <stdlib.h>
#include <string.h>

#include "coaching.h"
#include "commands.h"
#include "picture.h"
#include "setup.h"
#include "study.h"
#include "ttt/session/ladder.h"
#include "ttt/session/match.h"
#include "ttt/session/opening.h"
#include "ttt/terminal/report.h"

/** Two computers take at least this long over a move, so that a person can follow them. */
enum { WATCHING_PACE_MS = 600 };

/** Prints the title, and waits for a key if a person is there and has questions ahead. */
static void show_splash(TttSitting *sitting, const TttLaunch *launch) {
    TttConsole *console = &sitting->console;
    ttt_sitting_say(sitting,
                    console->output.is_plain ? "Tic-Tac-Toe" : "X O X  Tic-Tac-Toe  O X O");
    ttt_sitting_say(sitting, _("by Tictactoe"));
    if (console->is_interactive && !ttt_launch_is_settled(launch) && !launch->has_daily) {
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

/** Prints the score, how a match stands, and what the ladder offers. */
static void show_outcome(const TttSitting *sitting) {
    const TttOffer offer = ttt_session_offer(sitting->session);
    show_score(sitting);
    ttt_sitting_note(sitting, ttt_session_match_news(sitting->session).text);
    if (offer.has_next_level || offer.suggests_games) {
        ttt_sitting_say(sitting, ttt_text("%s %s", offer.text.text,
                                          offer.has_next_level
                                              ? _("Type next to play it.")
                                              : _("Type “new vanishing” or “new ultimate”."))
                                     .text);
    }
}

/** Prints what the coach says of an exercise, and the run of days after a day's puzzle. */
static void show_exercise(TttSitting *sitting, const TttExercise *exercise) {
    ttt_sitting_wait(sitting);
    if (strcmp(exercise->comment.text, sitting->comment.text) != 0) {
        ttt_sitting_say(sitting, exercise->comment.text);
    }
    const bool is_solved = exercise->is_daily && exercise->state == TTT_EXERCISE_SOLVED;
    const int run = is_solved ? ttt_daily_card(sitting->launch.store, ttt_daily_today()).run : 0;
    if (run > 1) {
        ttt_sitting_say(
            sitting,
            ttt_text(ngettext("%d day running.", "%d days running.", (unsigned long)run), run)
                .text);
    }
}

/** Prints what to do at this step of an opening, and the choices that it has. */
static void show_opening(const TttSitting *sitting) {
    const TttOpeningPrompt prompt = ttt_session_opening(sitting->session);
    if (!ttt_session_is_computers_turn(sitting->session)) {
        ttt_sitting_note(sitting, prompt.instruction.text);
    }
    for (int choice = 0; choice < prompt.choice_count; choice++) {
        ttt_sitting_say(sitting, ttt_text("  %d %s", choice + 1, prompt.labels[choice]).text);
    }
}

/** Prints the last move and the board; then the result, and what the coach has to say. */
static void show_game(TttSitting *sitting) {
    const TttRecord *game = ttt_session_game(sitting->session);
    const TttExercise *exercise = ttt_session_exercise(sitting->session);
    const bool is_over = ttt_session_status(sitting->session) != TTT_PLAYING;
    ttt_sitting_say(sitting, "");
    const bool is_resigned = game->declared.status != TTT_PLAYING;
    const TttText last = ttt_session_last_move(sitting->session);
    ttt_sitting_note(sitting, is_resigned ? "" : last.text);
    ttt_picture_print(&sitting->console.output, sitting->grid, &game->board);
    ttt_sitting_say(sitting, "");
    if (is_over) {
        ttt_sitting_note(sitting, is_resigned ? last.text : "");
        ttt_sitting_say(sitting, ttt_session_standing(sitting->session).text);
    }
    if (exercise != NULL) {
        show_exercise(sitting, exercise);
    } else if (is_over) {
        show_outcome(sitting);
    } else {
        show_opening(sitting);
    }
    // The verdict on a move outlasts the computer's reply, but is not worth saying twice.
    const bool awaits_reply = exercise != NULL && ttt_session_has_computers_move(sitting->session);
    sitting->comment = awaits_reply ? exercise->comment : (TttText){0};
}

/** Tells whether the computer is playing itself. */
static bool is_watched(const TttSitting *sitting) {
    const TttPlayer *players = ttt_session_game(sitting->session)->players;
    return ttt_player_has_level(&players[TTT_X]) && ttt_player_has_level(&players[TTT_O]);
}

/** Lets the computer think, and plays its move. Returns false if it has none to make. */
static bool play_computers_move(TttSitting *sitting) {
    FILE *stream = sitting->console.output.stream;
    if (!ttt_session_is_computers_turn(sitting->session)) {
        return false;
    }
    const bool is_unread = fflush(stream) != 0 || ferror(stream);
    if (is_watched(sitting) && !ttt_session_is_paused(sitting->session) &&
        ttt_system_is_terminal(stream) &&
        ttt_console_await_enter(&sitting->console, WATCHING_PACE_MS)) {
        ttt_session_set_paused(sitting->session, true);
    }
    ttt_session_wait(sitting->session);
    // A search that Ctrl+C has cut short must not leave a weak move in the stored game.
    sitting->console.has_ended |= is_unread || ttt_system_is_interrupted();
    sitting->has_changed =
        !ttt_system_is_interrupted() && ttt_session_play_computers_move(sitting->session);
    return sitting->has_changed;
}

/** Asks the person who is to move for a cell or a command. */
static void ask_move(TttSitting *sitting) {
    const TttText prompt = ttt_text("%s:", ttt_session_standing(sitting->session).text);
    const char *line = ttt_console_ask(&sitting->console, prompt.text);
    TttText why = {0};
    if (line != NULL && !ttt_commands_obey(sitting, line)) {
        sitting->has_changed = ttt_session_enter(sitting->session, line, &why);
        ttt_sitting_note(sitting, why.text);
    }
}

/** Asks what a paused computer is to do. */
static void ask_while_paused(TttSitting *sitting) {
    const char *line =
        ttt_console_ask(&sitting->console, _("The computer waits. Type step or go:"));
    if (line != NULL && *line != '\0' && !ttt_commands_obey(sitting, line)) {
        ttt_sitting_say(sitting, _("No move can be made here. Type help for the commands."));
    }
}

/** Asks whether to play another game. Commands work here too. */
static void ask_play_again(TttSitting *sitting) {
    const char *line = ttt_console_ask(&sitting->console, _("Play again? (y/n)"));
    if (line == NULL || ttt_commands_obey(sitting, line)) {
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
    if (line != NULL && !ttt_commands_obey(sitting, line)) {
        ttt_sitting_say(sitting, _("No move can be made here. Type help for the commands."));
    }
}

/** Tells whether a person is to place a mark or to choose a side. */
static bool awaits_person(const TttSession *session) {
    TttText why = {0};
    return ttt_session_awaits_move(session, &why) || ttt_session_opening(session).choice_count > 0;
}

/** Takes the game one step on: a move of the computer's, or one answer from a person. */
static void take_turn(TttSitting *sitting) {
    if (play_computers_move(sitting)) {
        return;
    }
    const TttSession *session = sitting->session;
    if (awaits_person(session)) {
        ask_move(sitting);
    } else if (ttt_session_mode(session) != TTT_MODE_GAME) {
        ask_after_exercise(sitting);
    } else if (ttt_session_status(session) == TTT_PLAYING) {
        ask_while_paused(sitting);
    } else {
        ask_play_again(sitting);
    }
}

/** Says what is being played: the rules, the match, and how to pause two computers. */
static void introduce_game(TttSitting *sitting) {
    const TttStanding match = ttt_session_match(sitting->session);
    ttt_sitting_introduce(sitting);
    if (match.first_to > 0) {
        ttt_sitting_say(sitting, ttt_text(ngettext("The first to win %d game takes the match.",
                                                   "The first to win %d games takes the match.",
                                                   (unsigned long)match.first_to),
                                          match.first_to)
                                     .text);
    }
    if (match.wins[0] + match.wins[1] + match.ties > 0 &&
        ttt_session_status(sitting->session) == TTT_PLAYING) {
        show_score(sitting);
    }
    if (is_watched(sitting) && sitting->console.is_interactive) {
        ttt_sitting_say(sitting, _("Press Enter to pause."));
    }
    sitting->has_game = true;
    sitting->has_changed = true;
}

/** Starts with the file, the stored game or the day's puzzle that the command line names. */
static void start_as_launched(TttSitting *sitting) {
    const TttLaunch *launch = &sitting->launch;
    ttt_sitting_note(sitting, launch->note);
    if (launch->game == NULL && !launch->has_daily) {
        return;
    }
    ttt_session_launch(sitting->session, launch);
    if (ttt_session_mode(sitting->session) == TTT_MODE_GAME) {
        introduce_game(sitting);
    } else {
        ttt_coaching_await_puzzle(sitting);
    }
}

/** Asks what the options left open, and starts the first game unless the user leaves. */
static void start_first_game(TttSitting *sitting) {
    TttLaunch *launch = &sitting->launch;
    if (ttt_setup_ask(&sitting->console, launch)) {
        ttt_session_start_match(sitting->session, launch->rules, launch->players, launch->first_to);
        introduce_game(sitting);
    }
}

/** Shows what has changed, and goes one step on. */
static void advance(TttSitting *sitting) {
    const bool has_changed = sitting->has_changed;
    sitting->has_changed = false;
    if (sitting->study != NULL) {
        ttt_study_prompt_ask(sitting, has_changed);
    } else if (!sitting->has_game && ttt_session_mode(sitting->session) == TTT_MODE_GAME) {
        start_first_game(sitting);
    } else {
        if (has_changed) {
            show_game(sitting);
        }
        take_turn(sitting);
    }
}

int ttt_terminal_run(const TttLaunch *launch, const TttGrid *grid, bool is_plain) {
    const TttSessionConfig config = {.limits = launch->limits, .store = launch->store};
    TttSitting sitting = {.launch = *launch, .session = ttt_session_create(&config), .grid = grid};
    if (sitting.session == NULL) {
        ttt_output_complain(_("There is not enough memory."));
        return EXIT_FAILURE;
    }
    ttt_console_open(&sitting.console, stdin, stdout, is_plain);
    show_splash(&sitting, launch);
    // From here on there may be games that wait to be stored.
    ttt_system_catch_interruptions(NULL, NULL);
    ttt_console_start_editing(&sitting.console);
    start_as_launched(&sitting);
    while (!sitting.console.has_ended) {
        ttt_report_store_notice(launch->store);
        advance(&sitting);
    }
    ttt_console_close(&sitting.console);
    ttt_session_destroy(sitting.session);
    ttt_report_store_notice(launch->store);
    return EXIT_SUCCESS;
}
