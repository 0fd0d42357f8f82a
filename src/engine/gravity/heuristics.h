/* Four in a row on a board of any size, for the generic search. */
#pragma once

#include "../generic/game.h"

/** Returns what is plain: a win at once, a loss that cannot be stopped, or neither. */
TttScoreRange ttt_gravity_range(const TttWindows *position);

/** Lists the lowest empty cell of each column. */
void ttt_gravity_list_moves(const TttWindows *position, TttRankedMoves *moves);

/** Guesses how well the side to move stands, from open windows and from the rows of threats. */
int ttt_gravity_evaluate(const TttWindows *position);
