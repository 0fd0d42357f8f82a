/* Plays the game's sounds. An open device keeps waking up, so it is open only around a sound. */
#pragma once

#include "errands.h"

/** Plays the TttSound in each errand's number; with no device, silently does nothing. */
extern const TttRunner TTT_SOUND_RUNNER;
