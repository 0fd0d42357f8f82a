/*
 * The session runs the game for every front end. A front end puts a game on its board, and then
 * asks what the situation is (situation.h), passes on a command (command.h), and lets time advance.
 */
#pragma once

#include "ttt/core/system.h"
#include "ttt/room/network.h"
#include "ttt/session/daily.h"
#include "ttt/session/study.h"

/** The setting that remembers who played here last. */
#define TTT_NAME_SETTING "first_name"

/** Only the thread that made a session may call it. It thinks on threads of its own. */
typedef struct TttSession TttSession;

/** What a session works with. */
typedef struct {
    TttLimits limits;          /**< For one move. Each computer player brings its own level. */
    TttStore *store;           /**< Gets every move before the next is asked for; may be NULL. */
    const TttNetwork *network; /**< For games on two devices; may be NULL. */
    bool is_paced;     /**< Somebody is looking, so the computer leaves time to see each move. */
    bool paints_first; /**< A move that ends nothing is stored only by ttt_session_settle. */
    void (*wake)(void *context); /**< Asks, from another thread, for time to advance; or NULL. */
    void *wake_context;
} TttSessionConfig;

/** Makes a session without a game; or NULL. No thread starts before it is needed. */
TttSession *ttt_session_create(const TttSessionConfig *config);

/** Stops all thinking, and frees the session. NULL is allowed. */
void ttt_session_destroy(TttSession *session);

/**
 * Does what is due: the clock, the computer's next move, and then taking in what the workers and
 * the network have found. So the computer makes one move at most, and never one that it has only
 * just found. Call it just before a command, which counts as given at this time; after every
 * change; on `wake`; and at the time that it returns, which may be TTT_NEVER.
 */
int64_t ttt_session_advance(TttSession *session, int64_t now_ms);

/** Stores the move that was left until it had been painted, if there is one. */
void ttt_session_settle(TttSession *session);

/**
 * Starts a new game. A match starts from 0–0. Without one, the series carries on if the players and
 * the rules are the same.
 */
void ttt_session_start(TttSession *session, TttConditions conditions, const TttPlayer *players);

/** Stops the clock of a game on this device, while its board is out of sight; or lets it run. */
void ttt_session_hold_clock(TttSession *session, bool is_held);

/** Starts a new game between the same players, with the same marks and clock. Their series goes on.
 */
void ttt_session_restart(TttSession *session, TttRules rules);

/**
 * Goes on with a stored game, a game from a file, or a pasted one, and takes over its variations
 * unless `tree` is NULL. A game without an id is not scored, and is stored once it is played on.
 * Undoing a stored, finished game keeps an unscored copy of it. A puzzle's record starts the
 * puzzle. An unfinished game that was stored from a room goes back into that room.
 */
void ttt_session_load(TttSession *session, const TttRecord *record, TttTree *tree);

/** Puts the hint, the ladder's offer and an exercise's task into a language that has just changed.
 */
void ttt_session_reword(TttSession *session);

/** Stops all thinking and has no game again, because the stored one is being deleted. */
void ttt_session_abandon(TttSession *session);

/** Looks for a "win in N" puzzle, from 1 to TTT_PUZZLE_MOST_MOVES, for a person of this name. */
void ttt_session_start_puzzle(TttSession *session, TttRules rules, int win_in, const char *name);

/** Starts a day's puzzle in the same way. For the name "" it takes the remembered one. */
void ttt_session_start_daily(TttSession *session, TttDay day, const char *name);

/**
 * Returns the position of a day's puzzle, without starting it; or NULL while it is being made, in
 * the background. It lasts until another day's is asked for.
 */
const TttBoard *ttt_session_preview_daily(TttSession *session, TttDay day);

/** Lets the person hold `mark` in a position that is lost for it, and see each defence answered. */
void ttt_session_try_defence(TttSession *session, const TttBoard *board, TttMark mark);

/**
 * Opens the study of the game at its last move, with the variations and the review kept for it;
 * NULL without memory, or while TTT_DO_REVIEW is refused: close it when that comes to be so. It
 * stays valid as long as the session, and follows it to another game. The computer plays on
 * meanwhile: its moves join the tree, and the study stays where it is.
 */
TttStudy *ttt_session_open_study(TttSession *session);

/** Stops the study's engine, and stores the study. Open it again before using it. */
void ttt_session_close_study(TttSession *session);

/** Closes the study, and starts an unscored game from its position: the person moves first. */
bool ttt_session_play_from_study(TttSession *session, TttLevel level, TttText *why);
