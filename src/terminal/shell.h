/* What the game's prompt and the study's share: their state, their speech, and typed commands. */
#pragma once

#include "ttt/core/system.h"
#include "ttt/session/launch.h"
#include "ttt/terminal/console.h"
#include "ttt/terminal/grid_file.h"

/** What has been told of a room, and of proposals. */
typedef struct {
    bool is_in_room;
    bool knows_link;  /**< The person has come by it, and so need not be shown it. */
    bool has_invited; /**< The link was shown while nobody had come. */
    bool owes_advice; /**< On what to check, if that goes on for long. */
    bool has_arrived; /**< The server has been heard to have both players. */
    bool is_cut_off;
    int64_t invited_ms;
    int64_t lineage; /**< Of the game that was introduced last. */
    int move_count;  /**< While the proposal stood. */
    TttProposal proposal;
    TttName absent;
    TttText link;
    TttText status;
} TttTold;

/** How far a script in a room has come with its next line, on one version of the board. */
typedef struct {
    uint64_t version;
    bool is_prompted;
    bool is_waiting;  /**< A wait with a limit has begun, at `since_ms`. */
    bool wants_again; /**< Its last line asked for another game. */
    int64_t since_ms;
} TttScript;

/** The terminal game, while it runs. */
typedef struct {
    TttConsole console;
    TttLaunch launch;
    TttSession *session;
    TttStudy *study; /**< While the study is open; else NULL. */
    const TttGrid *grid;
    uint64_t shown_version; /**< Of the game's board, when it was last shown. */
    bool must_show;         /**< The board is to be shown before the next prompt in any case. */
    TttText comment;        /**< The last thing that the coach said, if it is not to be repeated. */
    unsigned known_terms;   /**< The coach's terms that have been explained. */
    TttTold told;
    TttScript script;
    int64_t asked_ms;    /**< When a room's server was last given something to answer. */
    bool has_had_enough; /**< The answer to "Play again?" was no. */
    bool has_failed;
} TttShell;

/** Carries out a typed command. `argument` is what was typed after its name. */
typedef void TttShellAction(TttShell *shell, const char *argument);

/** A command as it is typed. Its name is the same in every language, for scripts' sake. */
typedef struct {
    const char *name;
    const char *argument; /**< As the help shows it; empty if there is none. */
    const char *help;    /**< Not yet translated. NULL for another spelling, which is not listed. */
    TttShellAction *run; /**< Or NULL, and then `kind` is passed on to the session. */
    TttCommandKind kind;
} TttShellCommand;

/** Marks the argument of a command that takes none. */
#define TTT_UNUSED __attribute__((unused))

/** Prints a line. */
void ttt_shell_say(const TttShell *shell, const char *text);

/** Prints a line, unless it is empty. */
void ttt_shell_note(const TttShell *shell, const char *text);

/** Passes a command on to the session, and prints any refusal. Returns whether it was obeyed. */
bool ttt_shell_do(const TttShell *shell, TttCommandKind kind, int argument);

/** Prints a reason of the coach's, and explains the terms in it that are new. */
void ttt_shell_give_reason(TttShell *shell, TttRules rules, const TttReason *reason);

/** Says what the board is, and what wins on it. */
void ttt_shell_tell_rules(const TttShell *shell, TttRules rules);

/** Says that, the clock if there is one, and how a move is typed. */
void ttt_shell_introduce(const TttShell *shell);

/** Prints the games won and tied in a series. */
void ttt_shell_show_series(const TttShell *shell, TttSeries series);

/** Says what is being played: the rules, the match, and how to pause two computers. */
void ttt_shell_introduce_game(const TttShell *shell);

/** Says how to leave the exercise that has just begun. */
void ttt_shell_introduce_exercise(const TttShell *shell);

/** Brings the game back, if an exercise has taken its place. */
void ttt_shell_leave_exercise(const TttShell *shell);

/** Tells whether a player on another device has said no to another game. */
bool ttt_shell_is_turned_down(const TttSituation *situation);

/** Says on standard error what has gone wrong, and ends the conversation as a failure. */
void ttt_shell_fail(TttShell *shell, const char *why);

/** Turns a typed file name into a path, or says why not. No shell is there to expand "~/". */
bool ttt_shell_find_path(const TttShell *shell, const char *name, TttPath *path);

/** Writes the study if it is open, and else the game, to a file; over another only with consent. */
void ttt_shell_save(TttShell *shell, const char *name);

/** Has the board shown again. */
void ttt_shell_show_board(TttShell *shell, const char *argument);

/** Ends the conversation. Everything is stored already. */
void ttt_shell_quit(TttShell *shell, const char *argument);

/** Lists some commands. */
void ttt_shell_list(const TttShell *shell, const TttShellCommand *commands, int count);

/** Carries out a line if it is one of some commands. Returns whether it was. */
bool ttt_shell_dispatch(TttShell *shell, const TttShellCommand *commands, int count,
                        const char *line);
