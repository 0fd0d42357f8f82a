/* The classic game's rules, for the games that keep some of them. */
#pragma once

#include "game.h"

/** Returns the shorter side, but at most five. */
int ttt_classic_default_line(int width, int height);

/** Returns a straight run of the agreed length. */
TttLine ttt_classic_line(const TttBoard *board, int cell, TttMark mark);

/** A line wins, also on the last cell. A full board without one is a tie. */
TttStatus ttt_classic_status(const TttBoard *board, TttMark line_owner);
