/* The words for the patterns of five in a row. Other lengths get the same in numbers, except a line
 * of three, which is too short for them and gets the words of forks.h. */
#pragma once

#include "facts.h"

/** Speaks of the fours and threes that a move makes and blocks, and of a run of fours. */
TttSaid ttt_fours_say_tactic(TttReason *reason, const TttMoveFacts *facts);

/** Speaks of a move that neither makes nor blocks a three or a four. */
void ttt_fours_say_quiet(TttReason *reason, const TttMoveFacts *facts);

/** Speaks of the three that a move leaves standing, if it does. */
TttSaid ttt_fours_say_flaw(TttReason *reason, const TttMoveFacts *facts);
