/* Runs the clock of a game on this device, and shares the computer's time among its moves. */
#pragma once

#include "ttt/engine/engine.h"
#include "ttt/record/record.h"

/** What is known of the passing of time. */
typedef struct {
    int64_t charged_until_ms; /**< TTT_NEVER until time advances with a new game on the board. */
    bool is_held;             /**< The front end is not showing the board. */
    bool is_unstored;         /**< Time has been charged since the game was stored. */
} TttTimekeeper;

/** Charges `running`, which may be TTT_EMPTY, up to now. Returns whether it has run out of time. */
bool ttt_timekeeper_charge(TttTimekeeper *keeper, TttClock *clock, TttMark running, int64_t now_ms);

/** Returns `limits`, cut down to what the player who is to act can afford for one move. */
TttLimits ttt_timekeeper_afford(const TttRecord *game, TttLimits limits);
