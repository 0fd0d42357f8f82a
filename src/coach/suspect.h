/* A suspect is a move after which the chances seem to fall. It is blamed only after a long look. */
#pragma once

#include "inquiry.h"

/** Returns the harm that a game's last move seems to do; 0 if there is no doubt left.
 */
int ttt_suspect_harm(TttProofs *proofs, const TttBoard *game);

/** Searches the position before a game's last move, and the moves that might have been better. */
void ttt_suspect_examine(TttInquiry *inquiry, const TttBoard *game);
