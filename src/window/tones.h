/* The game's sounds, computed from a few notes each. */
#pragma once

#include "ttt/ui/ui.h"

enum { TTT_SAMPLE_RATE = 48000, TTT_MOST_SAMPLES = TTT_SAMPLE_RATE };

/** Writes a sound into room for TTT_MOST_SAMPLES, in mono from -1 to 1. Returns their number. */
int ttt_tones_render(TttSound sound, float *samples);
