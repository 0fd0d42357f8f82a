/* What a session is made of, and what its files call in one another. */
#pragma once

#include "keeper.h"
#include "table.h"
#include "tally.h"
#include "ttt/session/coaching.h"
#include "worker.h"

/** The workers. Each has its own engine, so that the coach never changes the computer's play. */
typedef enum {
    TTT_OPPONENT, /**< The computer's moves, and retries and puzzles. */
    TTT_ADVISER,  /**< Hints, and between them the values of the moves. */
    TTT_REVIEWER,
    TTT_ROLE_COUNT,
} TttRole;

/** What has been found about the position on the board. Any change there withdraws it all. */
typedef struct {
    int computers_move;
    TttProgress hint_progress;
    TttHint hint;
    bool has_values;
    bool has_all_values;
    TttMoveValues values;
} TttAdvice;

struct TttSession {
    TttLimits limits;
    TttWorker *workers[TTT_ROLE_COUNT];
    uint64_t round; /**< Counts games and exercises, so that each has seeds of its own. */

    TttTable game;
    TttKeeper keeper;
    TttTally tally;
    bool is_tallied; /**< The game's result belongs to this sitting's score. */

    TttMode mode;
    TttTable practice; /**< The retry or the puzzle. */
    TttExercise exercise;
    int judged_move_count; /**< The exercise's length when its comment judged a move; or -1. */

    bool wants_values;
    TttAdvice advice;
    TttProgress review_progress;
    TttReview review;
};

/** Returns what is on the board: the game, or the exercise that has set it aside. */
const TttTable *ttt_session_table(const TttSession *session);

/** Tells whether a person may move now, and if not, says why. */
bool ttt_session_awaits_person(const TttSession *session, TttText *why);

/** Prepares a question about what is on the board. */
TttJob ttt_thinking_job(const TttSession *session, TttJobKind kind);

/** Drops all that was found or asked about the last position, and starts on the new one. */
void ttt_thinking_restart(TttSession *session);

/** Asks for the computer's move, if it is its turn. */
void ttt_thinking_ask_move(TttSession *session);

/** Gives the adviser the values to work on, if they are wanted and no hint comes first. */
void ttt_thinking_ask_values(TttSession *session);

/** Stops the review and forgets it, because the game has changed. */
void ttt_thinking_drop_review(TttSession *session);

/** Brings a retry or a puzzle up to date with its board, and asks what that calls for. */
void ttt_exercise_follow(TttSession *session);

/** Takes in a puzzle, a defence or a checked move. */
void ttt_exercise_receive(TttSession *session, const TttResult *result);

/** Returns the moves that the solver of a puzzle has left; 0 outside a puzzle. */
int ttt_exercise_moves_left(const TttSession *session);
