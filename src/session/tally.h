/* Keeps count of a puzzle as it is played: its wrong answers, its hints and its solving. */
#pragma once

#include "exercise.h"

/** Stores what has come of an exercise whose state was `before`. `store` may be NULL. */
void ttt_tally_follow(TttStore *store, TttExerciseRun *run, TttExerciseState before);

/** Stores that a hint was asked for in the position on its board. */
void ttt_tally_hint(TttStore *store, const TttExerciseRun *run);
