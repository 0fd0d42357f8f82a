/* The levels: how often each one searches, for how long, and what it overlooks otherwise. */
#pragma once

#include "method.h"

/** Chooses a move as the limits' level would. The verdict is the position's, not the move's. */
TttJudgement ttt_level_judge(const TttMethod *method, void *state, TttCall *call);
