/* A plain referee for wins: it knows the rules only through the board, and tries every reply. */
#pragma once

#include "ttt/core/board.h"

/** Tells whether the attacker wins within so many plies, by trying every move of both sides. */
bool referee_wins_within(TttBoard *board, TttMark attacker, int plies);
