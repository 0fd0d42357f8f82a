/* Bounded mate search: an exact AND/OR search for a win within some plies. */
#pragma once

#include "search_thread.h"

/** Proves or disproves that `attacker` wins within `plies` from the thread's position. */
TttAnswer ttt_mate_search(TttSearchThread *thread, TttMark attacker, int plies);
