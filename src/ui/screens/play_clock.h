/* The clocks at the board: when their faces change, and what is said of them. */
#pragma once

#include "app.h"

/** Asks for a frame when the running clock's face changes, and warns a person once of low time. */
void play_clock_follow(TttUi *ui);

/** Says both players' times. */
void play_clock_tell(TttUi *ui);
