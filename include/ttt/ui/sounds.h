/* The game's sounds, as samples for whoever plays them. */
#pragma once

enum { TTT_SAMPLE_RATE = 48000, TTT_MOST_SAMPLES = TTT_SAMPLE_RATE };

/** The sounds. */
typedef enum {
    TTT_SOUND_MOVE,
    TTT_SOUND_REFUSAL,
    TTT_SOUND_CALL, /**< Somebody has joined or waits for an answer, or time is low. */
    TTT_SOUND_WIN,
    TTT_SOUND_TRIUMPH,
    TTT_SOUND_TIE,
    TTT_SOUND_LOSS
} TttSound;

/** Writes a sound into room for TTT_MOST_SAMPLES, in mono from -1 to 1. Returns their number. */
int ttt_sound_render(TttSound sound, float *samples);
