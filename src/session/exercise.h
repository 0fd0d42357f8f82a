/* Retries, lessons, puzzles and defences: played beside the game, and never stored or scored. */
#pragma once

#include "fault.h"
#include "jobs.h"
#include "ttt/session/situation.h"

/** An exercise, with the board on which it is played. */
typedef struct {
    TttExercise shown; /**< Zero while there is no exercise. */
    TttTimeline timeline;
    bool is_replayed;      /**< Undo or redo led to this position, so it is no new answer. */
    bool is_repeat;        /**< The day had been solved before it was last solved here. */
    bool is_offer;         /**< The move that is retried was one of Swap2's offered marks. */
    int judged_move_count; /**< The board's moves when the comment judged the last one; or -1. */
    TttFault fault;        /**< In a lesson, the move to be bettered. */
    TttReason reason;      /**< Why its answer is right, once it is solved. */
} TttExerciseRun;

/** Sets an exercise in which a person of this name holds `mark`, against the computer's best. */
void ttt_exercise_begin(TttExerciseRun *run, TttExerciseKind kind, const TttBoard *board,
                        TttMark mark, const char *name);

/** Sets a lesson, in which whoever made a faulty move is to find a better one. */
void ttt_exercise_begin_lesson(TttExerciseRun *run, const TttFault *fault);

/** Sets a puzzle that has yet to be found. */
void ttt_exercise_seek_puzzle(TttExerciseRun *run, TttRules rules, int win_in, const char *name);

/** Tells whether there is an exercise, which has set the game aside. */
bool ttt_exercise_is_on(const TttExerciseRun *run);

/** Returns the exercise as a front end shows it. */
TttExercise ttt_exercise_describe(const TttExerciseRun *run);

/** Returns what the coach calls the players. The learner is "you". */
TttNames ttt_exercise_names(const TttExerciseRun *run);

/** Returns the moves that the solver of a puzzle has left; 0 outside a puzzle. */
int ttt_exercise_moves_left(const TttExerciseRun *run);

/** Tells whether it takes no move now: a puzzle is missing or failed, or a lesson is answered. */
bool ttt_exercise_is_halted(const TttExerciseRun *run);

/** Brings the exercise up to date with its board. Returns the question that this calls for. */
TttJobKind ttt_exercise_follow(TttExerciseRun *run);

/** Takes in the answer. Returns the computer's reply if the answer holds one, else TTT_NO_CELL. */
int ttt_exercise_receive(TttExerciseRun *run, const TttResult *result);

/** Says the task of a puzzle or a lesson again, in a new language. A verdict on a move lasts until
 * the next. */
void ttt_exercise_reword(TttExerciseRun *run);
