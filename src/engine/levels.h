/* The levels: each searches on some of its moves, and plays the others casually. */
#pragma once

#include "opponents.h"

/** Chooses a move as the limits' level would. The verdict is the position's, not the move's. */
TttJudgement ttt_level_judge(const TttOpponent *opponent, void *state, TttCall *call);
