/* The command line: what it asks for, and the help on it. */
#pragma once

#include "ttt/cli/options.h"
#include "ttt/session/launch.h"
#include "ttt/terminal/output.h"

/** The exit status for a wrong command line. */
enum { TTT_EXIT_USAGE = 2 };

/** What the program is asked to do. */
typedef enum {
    TTT_TASK_WINDOW,
    TTT_TASK_TERMINAL,
    TTT_TASK_ANALYZE,
    TTT_TASK_REVIEW,
    TTT_TASK_EXPORT,
    TTT_TASK_SCORES,
    TTT_TASK_BACKUP,
    TTT_TASK_RESTORE,
    TTT_TASK_HELP,
    TTT_TASK_VERSION,
} TttTask;

/** A command line, understood. */
typedef struct {
    TttTask task;
    const char *given[TTT_OPTION_COUNT]; /**< Each value; "" for a switch; NULL if not given. */
    const char *game_file;               /**< Or NULL. */
    TttLaunch launch;                    /**< As yet without a game or a store. */
    const TttOutput *output;             /**< Standard output. */
} TttRequest;

/** Reads the command line. If it is wrong, says why on standard error and returns false. */
bool ttt_cli_parse(int count, char *const *arguments, const TttOutput *output, TttRequest *request);

/** Prints the usage, every option, and examples. */
void ttt_cli_print_help(TttOutput output);
