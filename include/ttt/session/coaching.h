/* The coach at the board: hints, move values, reviews, retries and puzzles, found in the
 * background. */
#pragma once

#include "ttt/coach/puzzle.h"
#include "ttt/coach/review.h"
#include "ttt/coach/values.h"
#include "ttt/session/session.h"

/** How far something that was asked for has come. */
typedef enum { TTT_NOT_ASKED, TTT_WORKING, TTT_READY } TttProgress;

/** What is on the board. A retry or a puzzle sets the game aside, and is never stored or scored. */
typedef enum {
    TTT_MODE_GAME,
    TTT_MODE_RETRY,
    TTT_MODE_PUZZLE,
    TTT_MODE_DEFENCE, /**< The person tries defences against a proven win. */
} TttMode;

/** How a retry or a puzzle is going. */
typedef enum {
    TTT_EXERCISE_PREPARING,   /**< The puzzle is being searched for. Moves are refused. */
    TTT_EXERCISE_UNAVAILABLE, /**< There is no such puzzle, or none was found in time. */
    TTT_EXERCISE_OPEN,        /**< It waits for a move, or nothing is proven of the last. */
    TTT_EXERCISE_CHECKING,    /**< The person's move is being judged. */
    TTT_EXERCISE_RIGHT,       /**< The move holds, or wins in time. */
    TTT_EXERCISE_WRONG, /**< It does not. A puzzle plays the refutation, and waits for an undo. */
    TTT_EXERCISE_SOLVED,
} TttExerciseState;

/** A retry or a puzzle, as the front end shows it. */
typedef struct {
    TttExerciseState state;
    int win_in;      /**< A puzzle's length. */
    TttText comment; /**< The task, or what came of the last move. */
    bool is_daily;   /**< The puzzle is a day's puzzle. */
} TttExercise;

/** Returns what the coach calls the players on the board. */
TttNames ttt_session_names(const TttSession *session);

/** Asks for a hint. Returns false, and says why, unless a person is to move. */
bool ttt_session_ask_hint(TttSession *session, TttText *why);

/** Tells how far the hint has come. Any change on the board withdraws it. */
TttProgress ttt_session_hint_progress(const TttSession *session);

/** Returns the hint once it is ready, else NULL. */
const TttHint *ttt_session_hint(const TttSession *session);

/** Switches on or off the judging of every move, which then follows the game by itself. */
void ttt_session_want_values(TttSession *session, bool wanted);

/** Returns what is known so far of the moves of the person to move; NULL in an unsolved puzzle. */
const TttMoveValues *ttt_session_values(const TttSession *session);

/** Returns the traps that those moves set, whenever there are values; else NULL. */
const TttTraps *ttt_session_traps(const TttSession *session);

/** Asks how a proven win goes from a position of the game on the board, such as that of a hint. */
void ttt_session_ask_win(TttSession *session, const TttBoard *board);

/** Returns those moves once they are ready, else NULL. Any change on the board withdraws them. */
const TttProvenLine *ttt_session_win(const TttSession *session);

/** Starts to review the game, unless that is done or under way. */
void ttt_session_ask_review(TttSession *session);

/** Stops the review, and keeps what it has found. */
void ttt_session_cancel_review(TttSession *session);

/** Tells how far the review has come. It outlasts a retry, but no change to the game. */
TttProgress ttt_session_review_progress(const TttSession *session);

/** Returns the review so far, or NULL if none was asked for. */
const TttReview *ttt_session_review(const TttSession *session);

/** Lets the person play the game's move `index` again, and on from there against the computer. */
void ttt_session_retry(TttSession *session, int index);

/** Looks for a "win in N" puzzle, from 1 to TTT_PUZZLE_MOST_MOVES, for a person of this name. */
void ttt_session_start_puzzle(TttSession *session, TttRules rules, int win_in, const char *name);

/** Lets the person hold `mark` in a position that is lost for it, and see each defence answered. */
void ttt_session_try_defence(TttSession *session, const TttBoard *board, TttMark mark);

/** Leaves an exercise, and brings the game back as it was. */
void ttt_session_leave_exercise(TttSession *session);

/** Tells what is on the board. */
TttMode ttt_session_mode(const TttSession *session);

/** Returns the exercise, or NULL in TTT_MODE_GAME. */
const TttExercise *ttt_session_exercise(const TttSession *session);
