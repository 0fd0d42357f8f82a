/* Explains a move in its own game's words: what it does, and what is proven of it. */
#pragma once

#include "games/games.h"

/** Returns a game's row of the table. */
const TttCoachGame *ttt_coach_game(TttRules rules);

/** Says what a move wins, threatens, blocks or gives away, if anything. */
TttSaid ttt_explain_tactic(TttReason *reason, const TttMoveFacts *facts);

/** Says what a move does, be it ever so quiet; or that it passes over a win. */
TttSaid ttt_explain_move(TttReason *reason, const TttMoveFacts *facts);

/** Says in one sentence what is proven of the game after a move, or else the estimate. */
void ttt_explain_outlook(TttReason *reason, const TttMoveFacts *facts, TttVerdict verdict);

/** Speaks of a trap, unless no reply loses. */
void ttt_explain_trap(TttReason *reason, TttTrap trap);

/** Says what a move allows that is proven to lose. */
void ttt_explain_loss(TttReason *reason, const TttMoveFacts *facts, TttVerdict loss);
