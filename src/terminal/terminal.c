/* The terminal game's loop: shows the session's situation, and asks what its phase calls for. */
#include "ttt/terminal/terminal.h"

#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "days.h"
#include "news.h"
#include "script.h"
#include "setup.h"
#include "study.h"
#include "ttt/terminal/picture.h"
#include "ttt/terminal/report.h"
#include "visit.h"

/** A server usually answers within this time, and no prompt is shown for so short a wait. */
enum { USUAL_ANSWER_MS = 500 };

/** Prints the title, and waits for a key if a person is there and has questions ahead. */
static void show_splash(TttShell *shell) {
    const TttLaunch *launch = &shell->launch;
    TttConsole *console = &shell->console;
    ttt_shell_say(shell, console->output->is_plain ? "Tic-Tac-Toe" : "X O X  Tic-Tac-Toe  O X O");
    ttt_shell_say(shell, _("by Tictactoe"));
    if (console->is_interactive && !ttt_launch_is_settled(launch) && !launch->has_daily &&
        !launch->invites && !launch->joins) {
        console->has_ended = !ttt_system_wait_for_key(stdin, console->output->stream,
                                                      _("Press any key to continue"));
    }
    ttt_shell_say(shell, "");
}

/** Prints the series, how a match stands, and what the ladder offers. */
static void show_outcome(const TttShell *shell, const TttSituation *situation) {
    const TttOffer *offer = &situation->offer;
    ttt_shell_show_series(shell, situation->series);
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
        TttReason said = {.sentence = exercise->comment,
                          .terms = exercise->reason != NULL ? exercise->reason->terms : 0};
        if (exercise->state == TTT_EXERCISE_WRONG && exercise->kind != TTT_EXERCISE_RETRY) {
            ttt_text_join(&said.sentence, " ", _("Undo, and try another move."));
        }
        ttt_shell_give_reason(shell, ttt_session_game(shell->session)->board.rules, &said);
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
        ttt_shell_note(shell, situation->opening_news.text);
        ttt_shell_note(shell, situation->instruction.text);
    }
    for (int choice = 0; choice < situation->choice_count; choice++) {
        ttt_shell_say(shell, ttt_text("  %d %s", choice + 1, situation->choices[choice]).text);
    }
}

/** Prints both players' time, if the game has a clock. */
static void show_clock(const TttShell *shell, const TttClockView *clock) {
    const TttNames names = ttt_session_names(shell->session);
    // TRANSLATORS: a player and the time that is left, such as 2:41, and the same for the other.
    const TttText line = ttt_text(_("Clock: %s %s, %s %s"), names.of[TTT_X],
                                  ttt_clock_face(clock->left_ms[TTT_X]).text, names.of[TTT_O],
                                  ttt_clock_face(clock->left_ms[TTT_O]).text);
    ttt_shell_note(shell, clock->is_on ? line.text : "");
}

/** Says which position is being practised, and of which game, while it waits for a move. */
static void introduce_position(const TttShell *shell, const TttExercise *exercise) {
    if (exercise->position > 0 && exercise->state == TTT_EXERCISE_OPEN) {
        ttt_shell_say(shell, exercise->title.text);
        ttt_shell_say(shell, ttt_rules_label(ttt_session_game(shell->session)->board.rules).text);
    }
}

/** Prints the last move and the board; then the result, and what the coach has to say. */
static void show_game(TttShell *shell, const TttSituation *situation) {
    const bool is_over = situation->ending.status != TTT_PLAYING;
    // What has ended a game off the board is told below it, with the result.
    const bool is_told_below = is_over && situation->ending.cause != TTT_CAUSE_BOARD;
    // A turn on this device is told by its prompt.
    const bool is_elsewhere = situation->phase == TTT_PHASE_WAITING &&
                              ttt_record_awaits_other(ttt_session_game(shell->session));
    shell->shown_version = situation->version;
    shell->must_show = false;
    ttt_shell_say(shell, "");
    introduce_position(shell, &situation->exercise);
    ttt_shell_note(shell, is_told_below ? "" : situation->last_move.text);
    ttt_picture_print(shell->console.output, shell->grid, &ttt_session_game(shell->session)->board);
    ttt_shell_say(shell, "");
    show_clock(shell, &situation->clock);
    ttt_shell_note(shell, is_told_below ? situation->last_move.text : "");
    ttt_shell_note(shell, is_over || is_elsewhere ? situation->headline.text : "");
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

/** Takes an answer to "Play again?". */
static void answer_question(TttShell *shell, TttReply reply) {
    switch (reply) {
    case TTT_REPLY_YES:
        ttt_shell_do(shell, TTT_DO_AGAIN, 0);
        break;
    case TTT_REPLY_NO:
        shell->has_had_enough = shell->console.has_ended = true;
        break;
    case TTT_REPLY_UNCLEAR:
        ttt_shell_say(shell, ttt_session_situation(shell->session).room.stage == TTT_NO_ROOM
                                 ? _("Please answer y or n, or type review, undo or help.")
                                 : _("Please answer y or n, or type review or help."));
        break;
    }
}

/** Tells whether the situation asks whether to play another game. */
static bool asks_again(const TttSituation *situation) {
    return situation->question != NULL && situation->exercise.kind == TTT_NO_EXERCISE;
}

/** Tells whether it asks whether to practise the next position. */
static bool asks_next(const TttSituation *situation) {
    return situation->question != NULL && situation->exercise.kind == TTT_EXERCISE_LESSON;
}

/** Obeys a line: a command, or else what the situation asks for. */
static void obey(TttShell *shell, const char *line) {
    if (ttt_commands_obey(shell, line)) {
        return;
    }
    const TttSituation situation = ttt_session_situation(shell->session);
    const TttPhase phase = situation.phase;
    TttText why = {0};
    const TttReply reply = ttt_reply_parse(line);
    const bool is_reply = reply != TTT_REPLY_UNCLEAR;
    if (asks_again(&situation) && (is_reply || !ttt_shell_is_turned_down(&situation))) {
        answer_question(shell, reply);
    } else if (asks_next(&situation) && is_reply) {
        ttt_shell_do(shell, reply == TTT_REPLY_YES ? TTT_DO_AGAIN : TTT_DO_LEAVE, 0);
    } else if (situation.is_asked && is_reply) {
        ttt_shell_do(shell, reply == TTT_REPLY_YES ? TTT_DO_ACCEPT : TTT_DO_DECLINE, 0);
    } else if (phase == TTT_PHASE_MOVE || phase == TTT_PHASE_CHOICE || phase == TTT_PHASE_WAITING) {
        ttt_shell_note(shell, ttt_session_enter(shell->session, line, &why) ? "" : why.text);
    } else if (*line != '\0' || phase != TTT_PHASE_PAUSED) {
        // Enter, which has paused, may come once more.
        ttt_shell_say(shell, _("No move can be made here. Type help for the commands."));
    }
}

/** Returns the prompt for a lesson that has had an answer. */
static const char *prompt_after_answer(const TttSituation *situation) {
    const TttExercise *exercise = &situation->exercise;
    if (exercise->state != TTT_EXERCISE_SOLVED) {
        // TRANSLATORS: the commands stay in English, here and in the next prompts.
        return _("Type undo or back:");
    }
    if (exercise->position == 0) {
        return _("Type lesson, practice or back:");
    }
    return asks_next(situation) ? _("Next position? (y/n)") : _("Type practice, puzzle or back:");
}

/** Returns the prompt for a situation in which nothing comes from the computer. */
static TttText prompt_of(const TttSituation *situation) {
    const bool has_proposed = ttt_proposal_is_open(situation->proposal) && !situation->is_asked;
    if (situation->phase == TTT_PHASE_MOVE || situation->phase == TTT_PHASE_CHOICE) {
        return ttt_text("%s:", situation->headline.text);
    }
    if (situation->exercise.kind == TTT_EXERCISE_LESSON) {
        return ttt_text("%s", prompt_after_answer(situation));
    }
    if (situation->exercise.kind != TTT_NO_EXERCISE) {
        return ttt_text("%s", _("Type undo, puzzle or back:"));
    }
    if (situation->phase == TTT_PHASE_PAUSED) {
        return ttt_text("%s", _("The computer waits. Type step or go:"));
    }
    if (situation->phase == TTT_PHASE_WAITING || situation->room.is_sending || has_proposed) {
        return ttt_text("%s", situation->is_asked ? _("Your answer:") : _("Waiting:"));
    }
    return ttt_text("%s", asks_again(situation) && !ttt_shell_is_turned_down(situation)
                              ? _("Play again? (y/n)")
                              : _("Type review, new or quit:"));
}

/** Asks for a line, and obeys it if one comes before any news. */
static void ask(TttShell *shell, const TttSituation *situation) {
    const TttRoomView *room = &situation->room;
    const bool is_in_room =
        room->stage != TTT_NO_ROOM && situation->exercise.kind == TTT_NO_EXERCISE;
    const int64_t quiet_end = shell->asked_ms + USUAL_ANSWER_MS;
    const char *line = NULL;
    if (is_in_room && !shell->console.is_interactive) {
        line = ttt_script_next(shell, situation, prompt_of(situation).text);
    } else if (is_in_room && (room->is_sending || !room->is_connected) &&
               ttt_system_now_ms() < quiet_end) {
        ttt_console_wait(&shell->console, quiet_end);
    } else {
        line = ttt_news_ask(shell, prompt_of(situation).text);
    }
    if (line != NULL) {
        shell->asked_ms = ttt_system_now_ms();
        const bool was_sending = ttt_session_situation(shell->session).room.is_sending;
        obey(shell, line);
        const TttRoomView after = ttt_session_situation(shell->session).room;
        if (after.is_sending && !was_sending && !after.is_connected) {
            ttt_shell_say(shell, _("That will be sent once the connection is back."));
        }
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
    const TttSituation situation = ttt_session_situation(shell->session);
    shell->asked_ms = ttt_system_now_ms();
    if (situation.exercise.kind != TTT_NO_EXERCISE) {
        ttt_commands_await_puzzle(shell);
    } else if (situation.room.stage == TTT_NO_ROOM) {
        ttt_shell_introduce_game(shell);
    }
}

/** Asks what the options left open, and starts the first game unless the user goes elsewhere. */
static void start_first_game(TttShell *shell) {
    TttLaunch *launch = &shell->launch;
    if (ttt_setup_ask(&shell->console, launch)) {
        ttt_session_start(shell->session, ttt_launch_conditions(launch), launch->players);
        ttt_shell_introduce_game(shell);
    }
}

/** Shows what has changed, or waits for what the situation is waiting for. */
static void follow(TttShell *shell, const TttSituation *situation) {
    ttt_news_tell_events(shell, situation);
    if (shell->study != NULL) {
        ttt_news_tell_proposal(shell, situation);
        ttt_study_prompt_ask(shell);
    } else if (situation->phase == TTT_PHASE_NO_GAME) {
        start_first_game(shell);
    } else if (shell->must_show || ttt_news_has_board(shell, situation)) {
        show_game(shell, situation);
    } else if (situation->phase == TTT_PHASE_THINKING) {
        await_move(shell, situation);
    } else {
        ttt_news_tell_proposal(shell, situation);
        ask(shell, situation);
    }
}

/** Goes one step on. */
static void take_turn(TttShell *shell) {
    const TttSituation situation = ttt_session_situation(shell->session);
    if (shell->study != NULL && !ttt_situation_allows(&situation, TTT_DO_REVIEW)) {
        ttt_study_prompt_close(shell);
    } else if (shell->launch.invites || shell->launch.joins) {
        ttt_visit_begin(shell);
    } else if (situation.room.stage == TTT_ROOM_FAILED) {
        ttt_shell_fail(shell, situation.room.status.text);
    } else {
        follow(shell, &situation);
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
    // However the talk has ended, the time that has passed at the prompt is charged.
    if (ttt_session_situation(shell->session).clock.running != TTT_EMPTY) {
        ttt_console_catch_up(console);
    }
    ttt_visit_end(shell);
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
    return shell.has_failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
