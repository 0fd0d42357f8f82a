/* What a session is made of, and the changes to it that commands are built from. */
#pragma once

#include "autosave.h"
#include "coaching.h"
#include "computer.h"
#include "exercise.h"
#include "preview.h"
#include "study.h"

struct TttSession {
    TttLimits limits;
    TttStore *store;
    TttProofs *proofs;
    uint64_t round; /**< Counts games and exercises, so that each has seeds of its own. */
    uint64_t version;

    TttTimeline game;
    TttAutosave autosave;
    bool paints_first;
    bool has_unstored_move;
    TttLastSeries last_series;
    TttOffer offer;
    bool has_game; /**< Else `game` is an empty board that nobody plays. */

    TttExerciseRun exercise;
    TttTree *puzzle_tree; /**< The comments and variations in the puzzle's file; or NULL. */
    TttComputer computer;
    TttCoaching coaching;
    TttPreview preview;
    TttStudy *study;
};

/** Returns what is on the board, to be changed. ttt_session_follow_change must come after. */
TttTimeline *ttt_session_timeline(TttSession *session);

/** Stores the game, and only then thinks again. `is_new_move` is false for undo and redo. */
void ttt_session_follow_change(TttSession *session, bool is_new_move);

/** Starts the next game of the series, with the marks swapped. */
void ttt_session_start_next_game(TttSession *session);

/** Lets the person play the game's move `index` again, and on from there against the computer. */
void ttt_session_start_retry(TttSession *session, int index);

/** Leaves the exercise, if there is one. */
void ttt_session_leave_exercise(TttSession *session);

/** Gives a question about what is on the board to the worker whose job it is. */
void ttt_session_ask(TttSession *session, TttJobKind kind);

/** Asks for the computer's move, or for the values, if the situation calls for it. */
void ttt_session_think(TttSession *session);
