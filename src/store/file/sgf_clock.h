/* A game's clock in SGF. Another program's times mean nothing here, and stay as they are written.
 */
#pragma once

#include "sgf_syntax.h"
#include "ttt/record/record.h"

/** Our own property, which holds the time control and each player's time now. */
#define TTT_SGF_CLOCK "TTCLOCK"

/** Gives a record the clock that a value of TTT_SGF_CLOCK describes, if it makes sense. */
void ttt_sgf_clock_read(const char *value, TttClock *clock);

/**
 * Takes the value at hand, in the node that follows `move_count` of the game's moves, if it is
 * about a clock that has been read so. Returns whether it is.
 */
bool ttt_sgf_clock_take(const TttSgfScanner *scanner, int move_count, TttClock *clock);

/** Writes a game's time control, and each player's time now, if it has a clock. */
void ttt_sgf_clock_write(FILE *file, const TttClock *clock);

/** Writes the time that a move left its maker, unless the node's `unused` properties have one. */
void ttt_sgf_clock_write_move(FILE *file, const TttRecord *record, int index, const char *unused);
