/* The game's sounds: computed from a few notes each, and played on a thread of their own. */
#pragma once

#include "task_queue.h"
#include "ttt/ui/ui.h"

enum { TTT_SAMPLE_RATE = 48000, TTT_MOST_SAMPLES = TTT_SAMPLE_RATE };

/** Plays the TttSound in each task's number; with no device, silently does nothing. */
extern const TttTaskRunner TTT_SOUND_RUNNER;

/** Writes a sound into room for TTT_MOST_SAMPLES, in mono from -1 to 1. Returns their number. */
int ttt_sound_render(TttSound sound, float *samples);

/** Does what only the main thread may do for a sound. Call it there before posting one. */
void ttt_sound_prepare(void);
