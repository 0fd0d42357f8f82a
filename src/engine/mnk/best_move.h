/* Chooses a move: by the solver's proof where there is one, and else by the selective search. */
#pragma once

#include "state.h"

/** Chooses the best move that can be found, and judges the position. */
TttJudgement ttt_mnk_best_move(TttMnk *mnk, TttCall *call, TttEffort effort);
