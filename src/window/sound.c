/* An open device keeps waking up, so it is open only around a sound. */
#include "sound.h"

#include <SDL.h>
#include <math.h>
#include <string.h>

#include "system/library.h"
#include "ttt/core/system.h"

enum {
    BUFFER_SAMPLES = 1024,
    LINGER_MS = 600,       /**< For the device to play out what it has taken. */
    MOST_BACKLOG_MS = 300, /**< A sound that would come later than this replaces those before. */
    RETRY_MS = 30000,      /**< Looking for a device is slow when there is none. */
};

/* sdl2-compat tells itself from SDL 2 by its versions, which start at 2.30.50. */
enum { COMPAT_FIRST_MINOR = 30, COMPAT_FIRST_PATCH = 50 };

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

/** The sound thread's state. */
typedef struct {
    SDL_AudioDeviceID device; /**< Zero while closed. */
    int64_t next_try_ms;
    float samples[TTT_MOST_SAMPLES];
} Player;

/** What ALSA calls with its complaints. */
typedef void AlsaHandler(const char *file, int line, const char *function, int error,
                         const char *format, ...);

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

/** Drops one of ALSA's complaints. */
static void ignore_complaint(const char *file, int line, const char *function, int error,
                             const char *format, ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

/** Stops ALSA, if the system has it, from listing on standard error the devices that it lacks. */
static void hush_alsa(void) {
    int (*set_handler)(AlsaHandler *) = NULL;
    // It stays loaded, or it would forget the handler.
    void *alsa = ttt_library_load("libasound.so.2");
    if (alsa != NULL) {
        *(void **)&set_handler = SDL_LoadFunction(alsa, "snd_lib_error_set_handler");
    }
    if (set_handler != NULL) {
        set_handler(ignore_complaint);
    }
}

/** Tells whether this SDL is sdl2-compat, which lets only the main thread start and stop audio. */
static bool is_sdl2_compat(void) {
    SDL_version version = {0};
    SDL_GetVersion(&version);
    return version.minor >= COMPAT_FIRST_MINOR && version.patch >= COMPAT_FIRST_PATCH;
}

void ttt_sound_prepare(void) {
    if (is_sdl2_compat() && SDL_WasInit(SDL_INIT_AUDIO) == 0) {
        hush_alsa();
        SDL_InitSubSystem(SDL_INIT_AUDIO);
    }
}

/** Closes the device, and SDL's audio with it where this thread may. */
static void close_device(void *state) {
    Player *player = state;
    if (player->device != 0) {
        SDL_CloseAudioDevice(player->device);
    }
    if (!is_sdl2_compat()) {
        SDL_AudioQuit();
    }
    player->device = 0;
}

/** Opens the default device, if there is one. */
static void open_device(Player *player) {
    const SDL_AudioSpec format = {
        .freq = TTT_SAMPLE_RATE, .format = AUDIO_F32SYS, .channels = 1, .samples = BUFFER_SAMPLES};
    hush_alsa();
    // Unlike SDL_InitSubSystem, this touches no count that the main thread shares.
    if (is_sdl2_compat() || SDL_AudioInit(NULL) == 0) {
        player->device = SDL_OpenAudioDevice(NULL, 0, &format, NULL, 0);
    }
    if (player->device != 0) {
        SDL_PauseAudioDevice(player->device, 0);
    } else {
        close_device(player);
        player->next_try_ms = ttt_system_now_ms() + RETRY_MS;
    }
}

/** Returns how long the device will take over the sounds that wait for it. */
static int backlog_ms(const Player *player) {
    const size_t samples = SDL_GetQueuedAudioSize(player->device) / sizeof *player->samples;
    return (int)(samples * TTT_MS_PER_SECOND / TTT_SAMPLE_RATE);
}

/** Plays one sound. Returns when the device may be closed. */
static int play(void *state, const TttQueuedTask *task) {
    Player *player = state;
    if (player->device == 0 && ttt_system_now_ms() >= player->next_try_ms) {
        open_device(player);
    }
    if (player->device == 0) {
        return 0;
    }
    const int count = ttt_sound_render((TttSound)task->number, player->samples);
    if (backlog_ms(player) > MOST_BACKLOG_MS) {
        SDL_ClearQueuedAudio(player->device);
    }
    SDL_QueueAudio(player->device, player->samples, (Uint32)(count * sizeof *player->samples));
    return backlog_ms(player) + LINGER_MS;
}

const TttTaskRunner TTT_SOUND_RUNNER = {sizeof(Player), play, close_device};
