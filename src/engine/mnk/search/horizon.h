/* The exact search for a win within a few moves. It leaves out no move without a proof. */
#pragma once

#include "thinker.h"

/** Proves or disproves that `attacker` wins within `plies` from the thinker's position. */
TttAnswer ttt_horizon_wins_within(TttThinker *thinker, TttMark attacker, int plies);
