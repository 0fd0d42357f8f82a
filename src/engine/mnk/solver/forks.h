/* The goals that are one or two moves from complete, and the forks that they make. */
#pragma once

#include "duel.h"

/** One player's threats. */
typedef struct {
    TttCells wins;    /**< The moves that complete a goal. */
    TttCells checks;  /**< The moves that threaten to. */
    TttCells doubles; /**< The moves that threaten to in two places. */
    TttCells parries; /**< The other player's moves that leave no fork; all, if there is none. */
} TttForks;

/** Finds a player's threats. */
TttForks ttt_forks_find(const TttGoals *goals);
