/* The words of noughts and crosses, which suit any game of lines: block, threat and fork. */
#pragma once

#include "facts.h"

/** Speaks of a move that completes a line and wins, or that fills the board. */
void ttt_forks_say_ending(TttReason *reason, const TttMoveFacts *facts);

/** Speaks of a move after which the rival can win at once, or of a fork, a block or a threat. */
TttSaid ttt_forks_say_tactic(TttReason *reason, const TttMoveFacts *facts);

/** Speaks of the fork that a quiet move stops or prepares, or else of its room. */
void ttt_forks_say_quiet(TttReason *reason, const TttMoveFacts *facts);

/** Speaks of the lines that a move adds to or spoils. */
void ttt_forks_say_room(TttReason *reason, const TttMoveFacts *facts);

/** Speaks of the fork that a move allows, if it does. */
TttSaid ttt_forks_say_flaw(TttReason *reason, const TttMoveFacts *facts);
