/* A suspect is a move after which the chances seem to fall. It is blamed only after a long look. */
#pragma once

#include "inquiry.h"

/** Returns how far the chances seem to fall with a game's last move; 0 if there is no doubt left.
 */
int ttt_suspect_fall(TttProofs *proofs, const TttBoard *game);

/** Searches the position before a game's last move, and the moves that might have been better. */
void ttt_suspect_examine(TttInquiry *inquiry, const TttBoard *game);
