/* Defences by blocking alone, for relaxed duels of any length. They take little or no search. */
#pragma once

#include "prover.h"
#include "survey.h"

/** With the attacker to move: holds by a pairing or by the potential, or else is undecided. */
TttOutcome ttt_blocking_at_once(const TttDuel *duel, const TttSurvey *survey);

/**
 * With the defender to move: looks for one of `moves` that holds at once. Failing that, it is
 * undecided, and has weighed the moves anew by the danger that each leaves.
 */
TttOutcome ttt_blocking_in_one(TttProver *prover, TttDuel *duel, TttSurvey *survey, TttCells moves);
