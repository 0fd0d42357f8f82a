/* A game's clocks: the time that each player has, and gains with every move. */
#pragma once

#include "ttt/core/mark.h"
#include "ttt/core/rules.h"
#include "ttt/core/text.h"

enum { TTT_MOST_CLOCK_MINUTES = 600, TTT_MOST_INCREMENT_SECONDS = 600 };

/** What the players agree on. Zero is no clock. */
typedef struct {
    int base_ms;      /**< Each player's time at the start. */
    int increment_ms; /**< What each of their moves adds. */
} TttTimeControl;

/** Both players' time. Whoever keeps the game makes it run. */
typedef struct {
    TttTimeControl control;
    int left_ms[TTT_PLAYER_COUNT]; /**< By the mark that each player holds now. */
    int after_ms[TTT_MAX_CELLS];   /**< What the maker of each move had left after it. */
} TttClock;

/** Tells whether a time control has a clock. */
bool ttt_time_control_is_on(TttTimeControl control);

/** Tells whether one is within the limits, or has no clock. */
bool ttt_time_control_is_valid(TttTimeControl control);

/** Reads minutes and seconds, as in "3+2", "0.5+0" or "5"; or says why not. */
bool ttt_time_control_parse(const char *text, TttTimeControl *control, TttText *why);

/** Writes them in the same way. */
TttText ttt_time_control_format(TttTimeControl control);

/** Names a time control for people: "3 minutes each, and 2 seconds a move", or "No clock". */
TttText ttt_time_control_label(TttTimeControl control);

/** Returns the most time that a player can ever have. No time from outside is believed beyond it.
 */
int ttt_time_control_most_ms(TttTimeControl control);

/** Sets both clocks for a new game. */
void ttt_clock_init(TttClock *clock, TttTimeControl control);

/** Takes time from a player, but no more than is left. */
void ttt_clock_charge(TttClock *clock, TttMark mark, int64_t spent_ms);

/** Writes a time as a clock shows it: "2:41". It reads "0:00" only when nothing is left. */
TttText ttt_clock_face(int left_ms);

/** Returns how long a running clock's face stays as it is. */
int ttt_clock_face_lasts_ms(int left_ms);
