/* The trap that a drawing move sets: how many of the replies to it lose. */
#pragma once

#include "inquiry.h"
#include "ttt/coach/values.h"

/** Counts the replies to a legal move that lose, with a percentage of what the search has left. */
TttTrap ttt_trap_measure(TttCoachSearch *search, const TttBoard *board, int cell, int percent);

/** Speaks of a trap, unless no reply loses. */
void ttt_trap_say(TttReason *reason, TttTrap trap);
