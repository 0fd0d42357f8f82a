/* What the parts of the terminal game share: its state, its way of speaking, and its commands. */
#pragma once

#include "ttt/core/system.h"
#include "ttt/session/launch.h"
#include "ttt/session/study.h"
#include "ttt/terminal/grid.h"

/** A sitting in a terminal. */
typedef struct {
    TttConsole console;
    TttLaunch launch;
    TttSession *session;
    TttStudy *study; /**< While the analysis board is open; else NULL. */
    const TttGrid *grid;
    bool has_game;        /**< False while the questions before the first game are still to come. */
    bool has_changed;     /**< The board must be shown before the next prompt. */
    TttText comment;      /**< The last thing that the coach said, if it is not to be repeated. */
    unsigned known_terms; /**< The coach's terms that have been explained. */
} TttSitting;

/** Carries out a command. `argument` is what was typed after its name. */
typedef void TttCommandBody(TttSitting *sitting, const char *argument);

/** A command. Its name is the same in every language, for scripts' sake. */
typedef struct {
    const char *name;
    const char *argument; /**< As the help shows it; empty if there is none. */
    TttCommandBody *run;
    const char *help; /**< Not yet translated. */
} TttCommand;

/** Marks the argument of a command that takes none. */
#define TTT_UNUSED __attribute__((unused))

/** Prints a line. */
void ttt_sitting_say(const TttSitting *sitting, const char *text);

/** Prints a line, unless it is empty. */
void ttt_sitting_note(const TttSitting *sitting, const char *text);

/** Has the board shown if something has changed there, and else says why nothing has. */
void ttt_sitting_report_change(TttSitting *sitting, bool has_changed, const char *otherwise);

/** Waits for the session's answers, with all that has been printed in sight. */
void ttt_sitting_wait(const TttSitting *sitting);

/** Prints a reason of the coach's, and explains the terms in it that are new. */
void ttt_sitting_give_reason(TttSitting *sitting, TttRules rules, const TttReason *reason);

/** Says what the board is, and what wins on it. */
void ttt_sitting_tell_rules(const TttSitting *sitting, TttRules rules);

/** Says that, and how a move is typed. */
void ttt_sitting_introduce(const TttSitting *sitting);

/** Turns a typed file name into a path, or says why not. No shell is there to expand "~/". */
bool ttt_sitting_find_path(const TttSitting *sitting, const char *name, TttPath *path);

/** Writes the study if it is open, and else the game, to a file; over another only with consent. */
void ttt_sitting_save(TttSitting *sitting, const char *name);

/** Has the board shown again. */
void ttt_sitting_show_board(TttSitting *sitting, const char *argument);

/** Ends the sitting. Everything is stored already. */
void ttt_sitting_quit(TttSitting *sitting, const char *argument);

/** Lists some commands. */
void ttt_sitting_list(const TttSitting *sitting, const TttCommand *commands, int count);

/** Carries out a line if it is one of some commands. Returns whether it was. */
bool ttt_sitting_dispatch(TttSitting *sitting, const TttCommand *commands, int count,
                          const char *line);
