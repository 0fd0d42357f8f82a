/* The quiet moves of five in a row, and of other long lines: what they prevent and prepare. */
#pragma once

#include "phrasebook.h"

/** Speaks of a move that neither makes nor blocks a three or a four. */
void ttt_fours_say_quiet(TttReason *reason, const TttMoveFacts *facts);
