/* The program: it does the task that its command line asks for. */
#include <stdlib.h>
#include <string.h>

#include "config.h"
#include "ttt/cli/load.h"
#include "ttt/core/installation.h"
#include "ttt/net/net.h"
#include "ttt/session/situation.h"
#include "ttt/store/backup.h"
#include "ttt/terminal/json.h"
#include "ttt/terminal/report.h"
#include "ttt/terminal/terminal.h"
#include "ttt/window/window.h"

/** Says what went wrong. Returns the exit status for it. */
static int fail(const TttRequest *request, const char *message) {
    ttt_output_complain(request->output, message);
    return EXIT_FAILURE;
}

/** Plays in the terminal. */
static int play_in_terminal(const TttRequest *request, const TttLaunch *launch) {
    TttGrid grid = {0};
    TttText why = {0};
    if (!ttt_grid_file_read(request->given[TTT_OPTION_GRID], &grid, &why)) {
        return fail(request, why.text);
    }
    if (request->given[TTT_OPTION_RESUME] != NULL && launch->game == NULL) {
        // A script's moves must not be taken for answers to a new game's questions.
        ttt_report_store_notice(request->output, launch->store);
        return fail(request, launch->note);
    }
    const TttOutput output =
        ttt_output_derive(request->output, stdout, request->given[TTT_OPTION_PLAIN] != NULL);
    return ttt_terminal_run(&output, launch, &grid);
}

/** Plays in the window or the terminal, with a network that is idle until somebody asks for it. */
static int play(const TttRequest *request, TttLaunch launch) {
    TttNetwork *network = ttt_net_create();
    if (network == NULL) {
        return fail(request, _("There is not enough memory."));
    }
    launch.network = network;
    const int status = request->task == TTT_TASK_WINDOW ? ttt_window_run(&launch)
                                                        : play_in_terminal(request, &launch);
    ttt_net_destroy(network);
    return status;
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
static int review_game(const TttRequest *request, const TttLaunch *launch) {
    TttReview review = {0};
    TttOutput errors = ttt_output_derive(request->output, stderr, false);
    if (!ttt_coach_review(&launch->game->board, launch->game->swap2, &launch->limits, &review,
                          ttt_system_is_terminal(stderr) ? show_progress : NULL, &errors)) {
        return fail(request, _("There is not enough memory."));
    }
    const TttNames names = ttt_record_names(launch->game);
    if (request->given[TTT_OPTION_JSON] == NULL) {
        ttt_report_review(request->output, &review, names);
    } else if (!ttt_json_review(stdout, &review, names)) {
        return fail(request, _("There is not enough memory."));
    }
    return EXIT_SUCCESS;
}

/** Writes the launch's game to a file. */
static int export_game(const TttRequest *request, const TttLaunch *launch) {
    const char *path = request->given[TTT_OPTION_EXPORT];
    TttText note = {0};
    const TttTree *tree = launch->tree != NULL ? *launch->tree : NULL;
    const bool is_written = ttt_gamefile_write(path, launch->game, tree, &note);
    if (note.text[0] != '\0') {
        ttt_output_complain(request->output, note.text);
    }
    return is_written ? EXIT_SUCCESS : EXIT_FAILURE;
}

/** Writes a backup of the database, or restores one, and says how that went. */
static int back_up_or_restore(const TttRequest *request, TttStore *store) {
    TttText note = {0};
    const bool is_done = request->task == TTT_TASK_BACKUP
                             ? ttt_backup_write(store, request->given[TTT_OPTION_BACKUP], &note)
                             : ttt_backup_restore(store, request->given[TTT_OPTION_RESTORE], &note);
    if (!is_done) {
        return fail(request, note.text);
    }
    ttt_output_say(request->output, note.text);
    return EXIT_SUCCESS;
}

/** Does the task. Returns the exit status. */
static int do_task(const TttRequest *request, const TttLaunch *launch) {
    const char *const *given = request->given;
    switch (request->task) {
    case TTT_TASK_WINDOW:
    case TTT_TASK_TERMINAL:
        return play(request, *launch);
    case TTT_TASK_ANALYZE:
        return ttt_json_analyze(request->output, launch, ttt_load_names(launch),
                                given[TTT_OPTION_ALL_MOVES] != NULL);
    case TTT_TASK_REVIEW:
        return review_game(request, launch);
    case TTT_TASK_EXPORT:
        return export_game(request, launch);
    case TTT_TASK_SCORES:
        ttt_report_scores(request->output, launch->store,
                          given[TTT_OPTION_GAME] != NULL ? (int)launch->rules.game : TTT_ALL_GAMES);
        break;
    case TTT_TASK_BACKUP:
    case TTT_TASK_RESTORE:
        return back_up_or_restore(request, launch->store);
    case TTT_TASK_HELP:
        ttt_cli_print_help(*request->output);
        break;
    case TTT_TASK_VERSION:
        printf("tictactoe %s\n", TTT_VERSION);
        break;
    }
    return EXIT_SUCCESS;
}

/** Loads what the task needs, and does it. Returns the exit status. */
static int load_and_do(const TttRequest *request, TttLoad *load, bool is_game) {
    const bool is_question = request->task == TTT_TASK_HELP || request->task == TTT_TASK_VERSION;
    const int status = is_question ? EXIT_SUCCESS : ttt_load_game(request, load);
    if (status != EXIT_SUCCESS) {
        return status;
    }
    if (!is_game && load->launch.note != NULL) {
        ttt_output_complain(request->output, load->launch.note);
    }
    const int outcome = do_task(request, &load->launch);
    return load->launch.is_note_trouble ? EXIT_FAILURE : outcome;
}

/** Does that with the database open, if the task needs it. Returns the exit status. */
static int run(const TttRequest *request) {
    const bool is_game = request->task == TTT_TASK_WINDOW || request->task == TTT_TASK_TERMINAL;
    TttLoad load = {.launch = request->launch};
    if (is_game || request->task == TTT_TASK_SCORES || request->task == TTT_TASK_BACKUP ||
        request->task == TTT_TASK_RESTORE) {
        load.launch.store = ttt_store_open(NULL);
        if (load.launch.store == NULL) {
            return fail(request, _("There is not enough memory."));
        }
    }
    const int status = load_and_do(request, &load, is_game);
    ttt_tree_destroy(load.tree);
    if (load.launch.store != NULL) {
        ttt_store_flush(load.launch.store);
        ttt_report_store_notice(request->output, load.launch.store);
    }
    ttt_store_close(load.launch.store);
    // A reader that has seen enough is no failure, but a full disk is.
    if ((fflush(stdout) != 0 || ferror(stdout)) && !ttt_system_is_pipe(stdout)) {
        return fail(request, _("The output could not be written."));
    }
    if (request->task == TTT_TASK_TERMINAL) {
        ttt_system_obey_interruption();
    }
    return status;
}

/** Reads the command line, then plays until the user quits, or does the batch task it names. */
int main(int argc, char **argv) {
    ttt_installation_prepare();
    const TttOutput output = ttt_output_open(stdout, ttt_system_terminal_charset());
    TttRequest request = {0};
    const int status =
        ttt_cli_parse(argc, argv, &output, &request) ? run(&request) : TTT_EXIT_USAGE;
    ttt_output_close(&output);
    return status;
}
