/* A sitting: players, turns, undo, the score and the computer. Every front end drives this. */
#pragma once

#include "ttt/engine/engine.h"
#include "ttt/store/store.h"

/** One sitting. Only the thread that made it may call it; it thinks on threads of its own. */
typedef struct TttSession TttSession;

/** What a session works with. */
typedef struct {
    TttLimits limits;            /**< For one move. Each computer player brings its own level. */
    TttStore *store;             /**< Gets every move before the next is asked for; may be NULL. */
    void (*wake)(void *context); /**< Called on a worker when there is news to poll; or NULL. */
    void *wake_context;
} TttSessionConfig;

/** What an answer to a yes-or-no question means. */
typedef enum { TTT_REPLY_UNCLEAR, TTT_REPLY_YES, TTT_REPLY_NO } TttReply;

/** Makes a session with an empty 3×3 board; or NULL. No thread starts before it is needed. */
TttSession *ttt_session_create(const TttSessionConfig *config);

/** Stops all thinking, and frees the session. NULL is allowed. */
void ttt_session_destroy(TttSession *session);

/** Starts a new game. The sitting's score carries on only if the players are the same. */
void ttt_session_start(TttSession *session, TttRules rules, const TttPlayer *players);

/**
 * Goes on with a stored game, a game from a file, or a pasted one. One without an id is not scored,
 * and is stored once it is played on. Undoing a stored, finished game keeps an unscored copy of it.
 * A record of a puzzle starts that puzzle.
 */
void ttt_session_load(TttSession *session, const TttRecord *record);

/**
 * Finds the game that Resume goes on with: the next game of an undecided match that was played
 * last, or else the latest unfinished game. Returns false if there is none.
 */
bool ttt_session_find_resumable(TttStore *store, TttRecord *record);

/** Starts a new game between the same players, with the same marks. A match goes on. */
void ttt_session_restart(TttSession *session, TttRules rules);

/** Starts the next game, with the marks swapped. After a decided match it starts a new match. */
void ttt_session_play_again(TttSession *session);

/** Stops all thinking and clears the board, because the stored game is about to be deleted. */
void ttt_session_abandon(TttSession *session);

/** Returns the game on the board: during a retry or a puzzle, that one. */
const TttRecord *ttt_session_game(const TttSession *session);

/** Returns the game itself, even while an exercise has set it aside. */
const TttRecord *ttt_session_own_game(const TttSession *session);

/** Returns the games of this sitting won by the player who now has `mark`; ties for TTT_EMPTY. */
int ttt_session_score(const TttSession *session, TttMark mark);

/** Returns how the game on the board stands. Unlike the board's status, it counts a resignation. */
TttStatus ttt_session_status(const TttSession *session);

/** Returns the mark of the player who must act now. During Swap2 it may not be the board's turn. */
TttMark ttt_session_actor(const TttSession *session);

/** Tells whether the game is on, and it is the computer's move, even while it is paused. */
bool ttt_session_is_computers_turn(const TttSession *session);

/** Tells whether a person may play a cell now, and if not, says why. */
bool ttt_session_awaits_move(const TttSession *session, TttText *why);

/** Plays a person's move. A refusal changes nothing, and is explained in `why`. */
bool ttt_session_play(TttSession *session, int cell, TttText *why);

/** Plays a person's move as it was typed, in the same way. */
bool ttt_session_enter(TttSession *session, const char *entry, TttText *why);

/** Tells whether a person is playing a game that can be given up. */
bool ttt_session_can_resign(const TttSession *session);

/** Gives the game up for the person to move, or for the only person. Undo takes it back. */
bool ttt_session_resign(TttSession *session);

/** Tells whether the computer is held back until it is asked to move. */
bool ttt_session_is_paused(const TttSession *session);

/** Holds the computer back, or lets it play on. A new game, or a person's move, ends a pause. */
void ttt_session_set_paused(TttSession *session, bool is_paused);

/** Lets a paused computer make one move. Returns false unless it is the computer's turn. */
bool ttt_session_step(TttSession *session);

/** Tells whether there is a move to take back. */
bool ttt_session_can_undo(const TttSession *session);

/** Tells whether there is a move to put back. */
bool ttt_session_can_redo(const TttSession *session);

/** Takes a move back; against the computer, back to the person's own turn. */
bool ttt_session_undo(TttSession *session);

/** Puts back what ttt_session_undo took. */
bool ttt_session_redo(TttSession *session);

/** Takes back all but the first `move_count` moves, whoever made them, to play on from there. */
void ttt_session_rewind(TttSession *session, int move_count);

/** Collects what the workers have found, without waiting. Returns whether there was news. */
bool ttt_session_poll(TttSession *session);

/** Waits until all that was asked for is done, and collects it. */
void ttt_session_wait(TttSession *session);

/** Tells whether the computer has chosen its move. The front end decides when it is played. */
bool ttt_session_has_computers_move(const TttSession *session);

/** Plays the move that the computer has chosen. Returns false if there is none yet. */
bool ttt_session_play_computers_move(TttSession *session);

/** Says where the game stands: "Bo (O) to move", "Ada wins" or "Tie". */
TttText ttt_session_standing(const TttSession *session);

/** Says what was done last: "Ada played B2" or "Ada resigns". Empty before the first move. */
TttText ttt_session_last_move(const TttSession *session);

/** Returns the name of the person to move, or else of the other player; empty for no person. */
TttName ttt_session_person(const TttSession *session);

/** Reads y, yes, n or no in any letter case, or their translations. */
TttReply ttt_reply_parse(const char *entry);
