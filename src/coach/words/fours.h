/* The words of five in a row: fours and threes. Other lengths get the same in numbers. */
#pragma once

#include "../patterns.h"
#include "phrasebook.h"

/** Speaks of the fours and threes that a move makes and blocks, and of a run of fours. */
TttSaid ttt_fours_say_tactic(TttReason *reason, const TttMoveFacts *facts);

/** Speaks of the three that a move leaves standing, if it does. */
TttSaid ttt_fours_say_flaw(TttReason *reason, const TttMoveFacts *facts);

/** Tells whether the game's line is five, so that the players' own terms fit. */
bool ttt_fours_have_names(const TttMoveFacts *facts);

/** Lights a pattern's lines, and notes its term. */
void ttt_fours_show(TttReason *reason, const TttMoveFacts *facts, TttPattern pattern,
                    TttMark owner);
