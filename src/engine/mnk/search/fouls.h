/* Renju's forbidden moves, found from the pattern table. It is core/renju.h's test made fast enough
 * to run at every node, and the tests hold the two to the same answers. */
#pragma once

#include "tracks.h"

/** Tells whether X may not play an empty cell, whose patterns are given. The game is renju. */
bool ttt_fouls_forbid(TttTracks *tracks, int cell, TttCellPatterns patterns);

/** Adds every empty cell where one more mark might change whether X may play `cell`. */
void ttt_fouls_add_influences(TttTracks *tracks, int cell, TttCellSet *zone);
