/* Does the task that a command line asks for. */
#include <stdlib.h>
#include <string.h>

#include "config.h"
#include "help.h"
#include "start.h"
#include "ttt/cli/cli.h"
#include "ttt/core/system.h"
#include "ttt/terminal/analysis.h"
#include "ttt/terminal/report.h"
#include "ttt/terminal/terminal.h"
#include "ttt/window/window.h"

/** Says what went wrong. Returns the exit status for it. */
static int fail(const char *message) {
    ttt_output_complain(message);
    return EXIT_FAILURE;
}

/** Plays in the terminal. */
static int play_in_terminal(const TttRequest *request, const TttLaunch *launch) {
    TttGrid grid = {0};
    TttText why = {0};
    if (!ttt_grid_read(request->given[TTT_OPTION_GRID], &grid, &why)) {
        return fail(why.text);
    }
    if (request->given[TTT_OPTION_RESUME] != NULL && launch->game == NULL) {
        // A script's moves must not be taken for answers to a new game's questions.
        ttt_report_store_notice(launch->store);
        return fail(launch->note);
    }
    return ttt_terminal_run(launch, &grid, request->given[TTT_OPTION_PLAIN] != NULL);
}

/** Keeps a count of the reviewed moves on standard error, and wipes it at the end. */
static void show_progress(void *context, const TttReview *review) {
    const TttText count =
        ttt_text(_("Reviewing: %d of %d."), review->done, review->game.move_count);
    if (review->done < review->game.move_count) {
        ttt_output_write(context, count.text);
    } else {
        ttt_output_write_padded(context, "", (int)strlen(count.text));
    }
    ttt_output_write(context, "\r");
}

/** Prints the review of the launch's game, for people or as JSON. */
static int review_game(const TttLaunch *launch, bool is_json) {
    TttEngine *engine = ttt_engine_create(TTT_DEFAULT_MEMORY);
    if (engine == NULL) {
        return fail(_("There is not enough memory."));
    }
    const TttOutput output = ttt_output_open(stdout, false);
    const TttPlayer *players = launch->game->players;
    TttReview review = {0};
    TttOutput errors = ttt_output_open(stderr, false);
    ttt_coach_review((TttCoach){.engine = engine}, &launch->game->board, &launch->limits, &review,
                     ttt_system_is_terminal(stderr) ? show_progress : NULL, &errors);
    ttt_engine_destroy(engine);
    const TttNames names = {{players[TTT_X].name.text, players[TTT_O].name.text}};
    if (!is_json) {
        ttt_report_review(&output, &review, names);
    } else if (!ttt_report_review_json(stdout, &review, names)) {
        return fail(_("There is not enough memory."));
    }
    return EXIT_SUCCESS;
}

/** Writes the launch's game to a file. */
static int export_game(const TttLaunch *launch, const char *path) {
    TttText why = {0};
    const TttTree *tree = launch->tree != NULL ? *launch->tree : NULL;
    return ttt_gamefile_write(path, launch->game, tree, &why) ? EXIT_SUCCESS : fail(why.text);
}

/** Prints the scores: in the game that --game names, or in all. */
static int print_scores(const TttRequest *request, TttStore *store) {
    const TttOutput output = ttt_output_open(stdout, false);
    if (request->given[TTT_OPTION_GAME] != NULL) {
        ttt_report_game_scores(&output, store, request->launch.rules.game);
    } else {
        ttt_report_scores(&output, store);
    }
    ttt_report_store_notice(store);
    return EXIT_SUCCESS;
}

/** Does the task. Returns the exit status. */
static int do_task(const TttRequest *request, const TttLaunch *launch) {
    switch (request->task) {
    case TTT_TASK_WINDOW:
        return ttt_window_run(launch);
    case TTT_TASK_TERMINAL:
        return play_in_terminal(request, launch);
    case TTT_TASK_ANALYZE:
        return ttt_analysis_run(launch, request->given[TTT_OPTION_ALL_MOVES] != NULL, stdin,
                                stdout);
    case TTT_TASK_REVIEW:
        return review_game(launch, request->given[TTT_OPTION_JSON] != NULL);
    case TTT_TASK_EXPORT:
        return export_game(launch, request->given[TTT_OPTION_EXPORT]);
    case TTT_TASK_SCORES:
        return print_scores(request, launch->store);
    case TTT_TASK_HELP:
        ttt_help_print(stdout);
        break;
    case TTT_TASK_VERSION:
        printf("tictactoe %s\n", TTT_VERSION);
        break;
    }
    return EXIT_SUCCESS;
}

/** Loads what the task needs, and does it. Returns the exit status. */
static int load_and_do(const TttRequest *request, TttStart *start, bool is_game) {
    const bool is_question = request->task == TTT_TASK_HELP || request->task == TTT_TASK_VERSION;
    const int status = is_question ? EXIT_SUCCESS : ttt_start_load(request, start);
    if (status != EXIT_SUCCESS) {
        return status;
    }
    if (!is_game && start->launch.note != NULL) {
        ttt_output_complain(start->launch.note);
    }
    const int outcome = do_task(request, &start->launch);
    return start->launch.is_note_trouble ? EXIT_FAILURE : outcome;
}

/** Stores the games that are still waiting, says how that went, and closes the database. */
static void close_store(TttStore *store) {
    if (store != NULL) {
        ttt_store_flush(store);
        ttt_report_store_notice(store);
    }
    ttt_store_close(store);
}

int ttt_cli_run(const TttRequest *request) {
    const bool is_game = request->task == TTT_TASK_WINDOW || request->task == TTT_TASK_TERMINAL;
    TttStart start = {.launch = request->launch};
    if (is_game || request->task == TTT_TASK_SCORES) {
        start.launch.store = ttt_store_open(NULL);
        if (start.launch.store == NULL) {
            return fail(_("There is not enough memory."));
        }
    }
    const int status = load_and_do(request, &start, is_game);
    ttt_tree_destroy(start.tree);
    close_store(start.launch.store);
    // A reader that has seen enough is no failure, but a full disk is.
    if ((fflush(stdout) != 0 || ferror(stdout)) && !ttt_system_is_pipe(stdout)) {
        return fail(_("The output could not be written."));
    }
    if (request->task == TTT_TASK_TERMINAL) {
        ttt_system_obey_interruption();
    }
    return status;
}
