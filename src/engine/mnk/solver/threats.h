/* The winning sets that are one or two moves from complete, and the forks that they make. */
#pragma once

#include "position.h"

/** One player's threats. */
typedef struct {
    TttBitboard wins;    /**< The moves that complete a winning set. */
    TttBitboard checks;  /**< The moves that threaten to. */
    TttBitboard doubles; /**< The moves that threaten to in two places. */
    TttBitboard parries; /**< The other player's moves that leave no fork; all, if there is none. */
} TttSolverThreats;

/** Finds a player's threats. */
TttSolverThreats ttt_solver_threats_find(const TttWinningSets *sets);
