/* Retries, puzzles and defences. They are played beside the game, and never stored or scored. */
#pragma once

#include "jobs.h"
#include "ttt/session/coaching.h"

/** An exercise, with the board on which it is played. */
typedef struct {
    TttMode mode; /**< TTT_MODE_GAME while there is no exercise. */
    TttTimeline timeline;
    TttExercise exercise;
    int day;               /**< Of a day's puzzle. */
    int judged_move_count; /**< The board's moves when the comment judged the last one; or -1. */
} TttPractice;

/** Sets an exercise in which a person of this name holds `mark`, against the computer's best. */
void ttt_practice_begin(TttPractice *practice, TttMode mode, const TttBoard *board, TttMark mark,
                        const char *name);

/** Sets a puzzle that has yet to be found. */
void ttt_practice_seek_puzzle(TttPractice *practice, TttRules rules, int win_in, const char *name);

/** Returns the moves that the solver of a puzzle has left; 0 outside a puzzle. */
int ttt_practice_moves_left(const TttPractice *practice);

/** Tells whether a puzzle takes no move now: it is not there, or a wrong move must be undone. */
bool ttt_practice_is_halted(const TttPractice *practice);

/** Brings the exercise up to date with its board. Returns the question that this calls for. */
TttJobKind ttt_practice_follow(TttPractice *practice);

/** Takes in the answer. Returns the computer's reply if the answer holds one, else TTT_NO_CELL. */
int ttt_practice_receive(TttPractice *practice, const TttResult *result);
