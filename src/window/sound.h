/* Plays the game's sounds, on a thread of their own. */
#pragma once

#include "task_queue.h"
#include "ttt/ui/sounds.h"

/** Plays the TttSound in each task's number; with no device, silently does nothing. */
extern const TttTaskRunner TTT_SOUND_RUNNER;

/** Does what only the main thread may do for a sound. Call it there before posting one. */
void ttt_sound_prepare(void);
