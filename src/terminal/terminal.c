/* The terminal game's loop: shows the session's situation, and asks what its phase calls for. */
#include "ttt/terminal/terminal.h"

#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "days.h"
#include "setup.h"
#include "study.h"
#include "ttt/terminal/picture.h"
#include "ttt/terminal/report.h"

/** Prints the title, and waits for a key if a person is there and has questions ahead. */
static void show_splash(TttShell *shell) {
    const TttLaunch *launch = &shell->launch;
    TttConsole *console = &shell->console;
    ttt_shell_say(shell, console->output->is_plain ? "Tic-Tac-Toe" : "X O X  Tic-Tac-Toe  O X O");
    ttt_shell_say(shell, _("by Tictactoe"));
    if (console->is_interactive && !ttt_launch_is_settled(launch) && !launch->has_daily) {
        console->has_ended = !ttt_system_wait_for_key(stdin, console->output->stream,
                                                      _("Press any key to continue"));
    }
    ttt_shell_say(shell, "");
}

/** Prints the games won and tied in a series. */
static void show_series(const TttShell *shell, TttSeries series) {
    const TttNames names = ttt_session_names(shell->session);
    // TRANSLATORS: a player and the games won, the same for the other player, and the tied games.
    const char *format = _("Score: %s %d, %s %d, ties %d");
    const TttText line = ttt_text(format, names.of[TTT_X], series.wins[TTT_X], names.of[TTT_O],
                                  series.wins[TTT_O], series.ties);
    ttt_shell_say(shell, line.text);
}

/** Prints the series, how a match stands, and what the ladder offers. */
static void show_outcome(const TttShell *shell, const TttSituation *situation) {
    const TttOffer *offer = &situation->offer;
    show_series(shell, situation->series);
    ttt_shell_note(shell, situation->match_news.text);
    if (offer->has_next_level || offer->suggests_games) {
        const char *how = offer->has_next_level ? _("Type next to play it.")
                                                : _("Type “new vanishing” or “new ultimate”.");
        ttt_shell_say(shell, ttt_text("%s %s", offer->text.text, how).text);
    } else {
        ttt_shell_note(shell, offer->text.text);
    }
}

/** Prints what the coach says of an exercise, and the result of a day's puzzle. */
static void show_exercise(TttShell *shell) {
    if (!ttt_console_wait_for_answers(&shell->console)) {
        return;
    }
    const TttSituation situation = ttt_session_situation(shell->session);
    const TttExercise *exercise = &situation.exercise;
    if (strcmp(exercise->comment.text, shell->comment.text) != 0) {
        ttt_shell_say(shell, exercise->comment.text);
    }
    // The verdict on a move outlasts the computer's reply, but is not worth saying twice.
    shell->comment = situation.phase == TTT_PHASE_THINKING ? exercise->comment : (TttText){0};
    if (situation.is_triumph) {
        ttt_days_show_result(shell, exercise);
    }
}

/** Prints what a person is to do at this step of an opening, and the choices that it has. */
static void show_opening(const TttShell *shell, const TttSituation *situation) {
    if (situation->phase == TTT_PHASE_MOVE || situation->phase == TTT_PHASE_CHOICE) {
        ttt_shell_note(shell, situation->instruction.text);
    }
    for (int choice = 0; choice < situation->choice_count; choice++) {
        ttt_shell_say(shell, ttt_text("  %d %s", choice + 1, situation->choices[choice]).text);
    }
}

/** Prints the last move and the board; then the result, and what the coach has to say. */
static void show_game(TttShell *shell, const TttSituation *situation) {
    const bool is_over = situation->ending.status != TTT_PLAYING;
    // What has ended a game off the board is told below it, with the result.
    const bool is_told_below = is_over && situation->ending.cause != TTT_CAUSE_BOARD;
    shell->shown_version = situation->version;
    shell->must_show = false;
    ttt_shell_say(shell, "");
    ttt_shell_note(shell, is_told_below ? "" : situation->last_move.text);
    ttt_picture_print(shell->console.output, shell->grid, &ttt_session_game(shell->session)->board);
    ttt_shell_say(shell, "");
    ttt_shell_note(shell, is_told_below ? situation->last_move.text : "");
    ttt_shell_note(shell, is_over ? situation->headline.text : "");
    if (situation->exercise.kind != TTT_NO_EXERCISE) {
        show_exercise(shell);
    } else if (is_over) {
        show_outcome(shell, situation);
    } else {
        show_opening(shell, situation);
    }
}

/** Waits for the move that comes by itself. Enter pauses a game that is only watched. */
static void await_move(TttShell *shell, const TttSituation *situation) {
    if (ttt_situation_allows(situation, TTT_DO_GO_ON)) {
        ttt_console_wait(&shell->console, TTT_NEVER);
    } else if (ttt_console_wait_for_enter(&shell->console, TTT_NEVER) && situation->is_watched) {
        ttt_shell_do(shell, TTT_DO_PAUSE, 0);
    }
}

/** Asks about the board that was shown, and obeys a command. Returns any other line; or NULL. */
static const char *ask(TttShell *shell, const char *prompt) {
    const char *line = ttt_console_ask_about(&shell->console, prompt, shell->shown_version);
    return line == NULL || ttt_commands_obey(shell, line) ? NULL : line;
}

/** Asks the person who is to move for a cell or a choice. */
static void ask_move(TttShell *shell, const TttSituation *situation) {
    const char *line = ask(shell, ttt_text("%s:", situation->headline.text).text);
    TttText why = {0};
    if (line != NULL && !ttt_session_enter(shell->session, line, &why)) {
        ttt_shell_say(shell, why.text);
    }
}

/** Asks for a command where no move can be made. Enter, which has paused, may come once more. */
static void ask_command(TttShell *shell, bool is_paused) {
    const char *line = ask(shell, is_paused ? _("The computer waits. Type step or go:")
                                            : _("Type undo, puzzle or back:"));
    if (line != NULL && (*line != '\0' || !is_paused)) {
        ttt_shell_say(shell, _("No move can be made here. Type help for the commands."));
    }
}

/** Asks whether to play another game. */
static void ask_play_again(TttShell *shell) {
    const char *line = ask(shell, _("Play again? (y/n)"));
    if (line == NULL) {
        return;
    }
    switch (ttt_reply_parse(line)) {
    case TTT_REPLY_YES:
        ttt_shell_do(shell, TTT_DO_AGAIN, 0);
        break;
    case TTT_REPLY_NO:
        shell->console.has_ended = true;
        break;
    case TTT_REPLY_UNCLEAR:
        ttt_shell_say(shell, _("Please answer y or n, or type review, undo or help."));
        break;
    }
}

/** Says what is being played: the rules, the match, and how to pause two computers. */
static void introduce_game(const TttShell *shell) {
    const TttSituation situation = ttt_session_situation(shell->session);
    const TttSeries series = situation.series;
    ttt_shell_introduce(shell);
    if (series.first_to > 0) {
        const char *format =
            ngettext("The first to win %d game takes the match.",
                     "The first to win %d games takes the match.", (unsigned long)series.first_to);
        ttt_shell_say(shell, ttt_text(format, series.first_to).text);
    }
    if (series.wins[TTT_X] + series.wins[TTT_O] + series.ties > 0 &&
        situation.phase != TTT_PHASE_OVER) {
        show_series(shell, series);
    }
    if (situation.is_watched && shell->console.is_interactive) {
        ttt_shell_say(shell, _("Press Enter to pause."));
    }
}

/** Starts with the file, the stored game or the day's puzzle that the command line names. */
static void start_as_launched(TttShell *shell) {
    const TttLaunch *launch = &shell->launch;
    ttt_shell_note(shell, launch->note);
    if (launch->game == NULL && !launch->has_daily) {
        return;
    }
    ttt_session_launch(shell->session, launch);
    if (ttt_session_situation(shell->session).exercise.kind == TTT_NO_EXERCISE) {
        introduce_game(shell);
    } else {
        ttt_commands_await_puzzle(shell);
    }
}

/** Asks what the options left open, and starts the first game unless the user leaves. */
static void start_first_game(TttShell *shell) {
    TttLaunch *launch = &shell->launch;
    if (ttt_setup_ask(&shell->console, launch)) {
        ttt_session_start(shell->session, ttt_launch_conditions(launch), launch->players);
        introduce_game(shell);
    }
}

/** Goes one step on: shows what has changed, or waits for what the situation is waiting for. */
static void take_turn(TttShell *shell) {
    const TttSituation situation = ttt_session_situation(shell->session);
    const TttPhase phase = situation.phase;
    if (shell->study != NULL) {
        ttt_study_prompt_ask(shell);
    } else if (phase == TTT_PHASE_NO_GAME) {
        start_first_game(shell);
    } else if (shell->must_show || situation.version != shell->shown_version) {
        show_game(shell, &situation);
    } else if (phase == TTT_PHASE_THINKING) {
        await_move(shell, &situation);
    } else if (phase == TTT_PHASE_MOVE || phase == TTT_PHASE_CHOICE) {
        ask_move(shell, &situation);
    } else if (phase == TTT_PHASE_OVER && situation.exercise.kind == TTT_NO_EXERCISE) {
        ask_play_again(shell);
    } else {
        ask_command(shell, phase == TTT_PHASE_PAUSED);
    }
}

/** Plays until the conversation ends. */
static void converse(TttShell *shell) {
    TttConsole *console = &shell->console;
    show_splash(shell);
    // From here on there may be games that wait to be stored.
    ttt_system_catch_interruptions(ttt_waker_wake, console->waker);
    ttt_console_start_editing(console);
    start_as_launched(shell);
    while (!console->has_ended) {
        ttt_report_store_notice(console->output, shell->launch.store);
        take_turn(shell);
    }
    ttt_console_stop_editing(console);
}

int ttt_terminal_run(const TttOutput *output, const TttLaunch *launch, const TttGrid *grid) {
    TttWaker *waker = ttt_waker_create();
    const TttSessionConfig config = {
        .limits = launch->limits,
        .store = launch->store,
        .network = launch->network,
        .is_paced = ttt_system_is_terminal(output->stream),
        .wake = ttt_waker_wake,
        .wake_context = waker,
    };
    TttSession *session = waker != NULL ? ttt_session_create(&config) : NULL;
    if (session == NULL) {
        ttt_waker_destroy(waker);
        ttt_output_complain(output, _("There is not enough memory."));
        return EXIT_FAILURE;
    }
    TttShell shell = {.launch = *launch, .session = session, .grid = grid};
    shell.console = (TttConsole){.output = output,
                                 .session = session,
                                 .waker = waker,
                                 .is_interactive = ttt_system_is_terminal(stdin)};
    converse(&shell);
    ttt_session_destroy(session);
    ttt_store_flush(launch->store);
    ttt_system_release_interruptions();
    ttt_waker_destroy(waker);
    return EXIT_SUCCESS;
}
