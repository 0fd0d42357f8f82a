/* The levels as players: how often each one stops to think, and what it overlooks otherwise. */
#pragma once

#include "call.h"

/** Chooses a move as the limits' level would. The verdict is the position's, not the move's. */
TttJudgement ttt_player_judge(TttCall *call);
