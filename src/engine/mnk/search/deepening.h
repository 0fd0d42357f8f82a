/* The search from the root: deeper and deeper, until a limit or a proof ends it. */
#pragma once

#include "thinker.h"

/** Searches the task's position, and leaves the result in the thinker's `choice`. */
void ttt_deepening_run(TttThinker *thinker);

/** Fills in the play that is expected after the judgement's best move. */
void ttt_deepening_trace(TttThinker *thinker, TttJudgement *judgement);
