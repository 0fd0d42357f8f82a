/* Defences that need no search: the defender answers one cell of a pair with the other. */
#pragma once

#include "survey.h"

/**
 * Pairs off cells that are in just the same goals, and drops those goals, which changes no answer
 * when the defender can only block. Returns the cells paired, and leaves the duel surveyed.
 */
TttCells ttt_pairing_drop_twins(TttDuel *duel, TttSurvey *survey);

/** Looks for separate pairs such that each goal holds one. Returns their cells, or none. */
TttCells ttt_pairing_find(const TttGoals *goals);
