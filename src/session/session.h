/* What a session is made of, and the changes to it that commands are built from. */
#pragma once

#include "autosave.h"
#include "coaching.h"
#include "computer.h"
#include "exercise.h"
#include "preview.h"
#include "remote.h"
#include "reviewing.h"
#include "study.h"
#include "survey.h"
#include "timekeeper.h"

struct TttSession {
    TttLimits limits;
    TttStore *store;
    TttProofs *proofs;
    TttWake *wake;
    void *wake_context;
    uint64_t round; /**< Counts games and exercises, so that each has seeds of its own. */
    uint64_t version;
    int64_t now_ms; /**< When time last advanced. */

    TttTimeline game;
    TttAutosave autosave;
    bool paints_first;
    bool has_unstored_move;
    TttLastSeries last_series;
    TttOffer offer;
    bool has_game; /**< Else `game` is an empty board that nobody plays. */

    TttTimekeeper timekeeper;
    TttProposal proposal; /**< Between two people at this device. */
    TttRemote remote;

    TttExerciseRun exercise;
    TttTree *puzzle_tree;    /**< The comments and variations in the puzzle's file; or NULL. */
    TttPositions *positions; /**< Those that were last practised; or NULL. */
    TttComputer computer;
    TttCoaching coaching;
    TttReviewing reviewing;
    TttSurvey *survey; /**< Or NULL. */
    TttPreview preview;
    TttStudy *study;
};

/** Returns what is on the board, to be changed. ttt_session_follow_change must come after. */
TttTimeline *ttt_session_timeline(TttSession *session);

/** Puts a game on the board, in place of the last game and of any exercise. */
void ttt_session_set_game(TttSession *session, const TttRecord *record, bool is_in_series);

/** Follows a change to the game itself. A review that is being looked at grows with it. */
void ttt_session_follow_game(TttSession *session, bool is_new_move);

/** Stores the game, and only then thinks again. `is_new_move` is false for undo and redo. */
void ttt_session_follow_change(TttSession *session, bool is_new_move);

/** Tells whether the game on the board is a room's. */
bool ttt_session_is_in_room(const TttSession *session);

/** Returns the mark whose clock this device is to run now, or TTT_EMPTY. */
TttMark ttt_session_running(const TttSession *session);

/** Goes into a seat's room. With `conditions` that is a new one. */
void ttt_session_enter_room(TttSession *session, const TttSeat *seat,
                            const TttConditions *conditions);

/** Starts the next game of the series, with the marks swapped. */
void ttt_session_start_next_game(TttSession *session);

/** Lets the person play the game's move `index` again, and on from there against the computer. */
void ttt_session_start_retry(TttSession *session, int index);

/** Lets the person find a better move than the game's move `index`, which has a fault. */
void ttt_session_start_lesson(TttSession *session, int index);

/** Starts to think about an exercise that has just been set. */
void ttt_session_begin_exercise(TttSession *session);

/** Returns a name; for "" or NULL the one that the store remembers, which may be empty too. */
TttName ttt_session_name_or_remembered(const TttSession *session, const char *name);

/** Leaves the exercise, if there is one. */
void ttt_session_leave_exercise(TttSession *session);

/** Gives a question about what is on the board to the worker whose job it is. */
void ttt_session_ask(TttSession *session, TttJobKind kind);

/** Asks for the computer's move, or for the values, if the situation calls for it. */
void ttt_session_think(TttSession *session);
