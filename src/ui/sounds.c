/* Computes each sound from a few notes. */
#include "ttt/ui/sounds.h"

#include <math.h>
#include <string.h>

#include "ttt/core/text.h"

static const float FULL_TURN = 6.2831853F;
/** A note that started at once would click. */
static const float ATTACK_SECONDS = 0.004F;
/** The octave above fades faster than the note, as on a marimba. */
static const float OVERTONE_SHARE = 0.25F;

/** A struck note. */
typedef struct {
    TttSound sound;
    float start; /**< In seconds, like the length. */
    float length;
    float hertz;
    float loudness;
} Note;

static const Note NOTES[] = {
    {TTT_SOUND_MOVE, 0.00F, 0.09F, 587.3F, 0.18F},
    {TTT_SOUND_REFUSAL, 0.00F, 0.11F, 233.1F, 0.20F},
    {TTT_SOUND_REFUSAL, 0.09F, 0.16F, 196.0F, 0.20F},
    {TTT_SOUND_CALL, 0.00F, 0.16F, 659.3F, 0.16F},
    {TTT_SOUND_CALL, 0.12F, 0.30F, 880.0F, 0.16F},
    {TTT_SOUND_WIN, 0.00F, 0.25F, 523.3F, 0.14F},
    {TTT_SOUND_WIN, 0.09F, 0.25F, 659.3F, 0.14F},
    {TTT_SOUND_WIN, 0.18F, 0.25F, 784.0F, 0.14F},
    {TTT_SOUND_WIN, 0.27F, 0.45F, 1046.5F, 0.14F},
    {TTT_SOUND_TRIUMPH, 0.00F, 0.14F, 784.0F, 0.13F},
    {TTT_SOUND_TRIUMPH, 0.10F, 0.14F, 784.0F, 0.13F},
    {TTT_SOUND_TRIUMPH, 0.20F, 0.14F, 784.0F, 0.13F},
    {TTT_SOUND_TRIUMPH, 0.31F, 0.43F, 523.3F, 0.08F},
    {TTT_SOUND_TRIUMPH, 0.31F, 0.43F, 659.3F, 0.08F},
    {TTT_SOUND_TRIUMPH, 0.31F, 0.43F, 1046.5F, 0.12F},
    {TTT_SOUND_TIE, 0.00F, 0.22F, 440.0F, 0.16F},
    {TTT_SOUND_TIE, 0.16F, 0.34F, 440.0F, 0.13F},
    {TTT_SOUND_LOSS, 0.00F, 0.22F, 392.0F, 0.14F},
    {TTT_SOUND_LOSS, 0.14F, 0.22F, 329.6F, 0.14F},
    {TTT_SOUND_LOSS, 0.28F, 0.40F, 261.6F, 0.14F},
};

/** Adds a note to the samples. Returns the index after its last. */
static int add_note(const Note *note, float *samples) {
    const int first = (int)(note->start * (float)TTT_SAMPLE_RATE);
    const int count = (int)(note->length * (float)TTT_SAMPLE_RATE);
    for (int i = 0; i < count; i++) {
        const float seconds = (float)i / (float)TTT_SAMPLE_RATE;
        const float left = 1 - seconds / note->length;
        const float envelope = fminf(seconds / ATTACK_SECONDS, 1) * left * left * left;
        const float phase = FULL_TURN * note->hertz * seconds;
        samples[first + i] +=
            note->loudness * envelope * (sinf(phase) + OVERTONE_SHARE * left * sinf(2 * phase));
    }
    return first + count;
}

int ttt_sound_render(TttSound sound, float *samples) {
    memset(samples, 0, TTT_MOST_SAMPLES * sizeof *samples);
    int count = 0;
    for (int i = 0; i < TTT_COUNT(NOTES); i++) {
        const int end = NOTES[i].sound == sound ? add_note(&NOTES[i], samples) : 0;
        count = end > count ? end : count;
    }
    return count;
}
