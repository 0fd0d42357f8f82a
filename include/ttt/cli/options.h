/* The options: one table, from which parsing, --help, completion and the man page all follow. */
#pragma once

#include <stdbool.h>

/** Each option, in the order of --help. */
typedef enum {
    TTT_OPTION_GAME,
    TTT_OPTION_SIZE,
    TTT_OPTION_LINE,
    TTT_OPTION_EXACT,
    TTT_OPTION_OPENING,
    TTT_OPTION_X,
    TTT_OPTION_O,
    TTT_OPTION_COMPUTER,
    TTT_OPTION_FIRST_TO,
    TTT_OPTION_CLOCK,
    TTT_OPTION_DAILY,
    TTT_OPTION_NAME,
    TTT_OPTION_RESUME,
    TTT_OPTION_INVITE,
    TTT_OPTION_JOIN,
    TTT_OPTION_SERVER,
    TTT_OPTION_LISTEN,
    TTT_OPTION_LEVEL,
    TTT_OPTION_TIME,
    TTT_OPTION_NODES,
    TTT_OPTION_THREADS,
    TTT_OPTION_SEED,
    TTT_OPTION_THEME,
    TTT_OPTION_SPEAK,
    TTT_OPTION_TERMINAL,
    TTT_OPTION_PLAIN,
    TTT_OPTION_GRID,
    TTT_OPTION_ANALYZE,
    TTT_OPTION_ALL_MOVES,
    TTT_OPTION_REVIEW,
    TTT_OPTION_JSON,
    TTT_OPTION_EXPORT,
    TTT_OPTION_SCORES,
    TTT_OPTION_BACKUP,
    TTT_OPTION_RESTORE,
    TTT_OPTION_HELP,
    TTT_OPTION_VERSION,
    TTT_OPTION_COUNT,
} TttOptionId;

/** The placeholder of a value that is a path. */
#define TTT_FILE_VALUE "FILE"

/** How an option is spelled and explained. */
typedef struct {
    const char *name;    /**< With its dashes. */
    const char *value;   /**< A placeholder, or all choices with "|" between; NULL for a switch. */
    const char *help;    /**< Not yet translated. */
    const char *heading; /**< Of the group that this option opens, not yet translated; or NULL. */
} TttOption;

/** Returns an option's row of the table. */
const TttOption *ttt_option(TttOptionId id);

/** Tells whether an option's value is one of a list. */
bool ttt_option_has_choices(const TttOption *option);
