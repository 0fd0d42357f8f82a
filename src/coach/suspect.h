/* A suspect is a move after which the chances seem to fall. It is blamed only after a long look. */
#pragma once

#include "inquiry.h"

/** Returns the harm that a game's last move seems to do; 0 if there is no doubt left. */
int ttt_suspect_harm(TttProofs *proofs, const TttBoard *game);

/** Searches the position before a game's last move, and the moves that might have been better. */
void ttt_suspect_examine(TttCoachSearch *search, const TttBoard *game);

/** Tells whether the move to be named instead has such poor chances that it may lose too. */
bool ttt_suspect_has_shaky_better(TttProofs *proofs, const TttBoard *game);

/** Searches that move once more, and lowers its value if it does not stand up. */
void ttt_suspect_confirm_better(TttCoachSearch *search, const TttBoard *game);
