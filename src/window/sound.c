#include "sound.h"

#include <SDL.h>

#include "tones.h"
#include "ttt/core/system.h"

enum {
    BUFFER_SAMPLES = 1024,
    LINGER_MS = 600,       /**< For the device to play out what it has taken. */
    MOST_BACKLOG_MS = 300, /**< A sound that would come later than this replaces those before. */
    RETRY_MS = 30000,      /**< Looking for a device is slow when there is none. */
};

/** The sound thread's state. */
typedef struct {
    SDL_AudioDeviceID device; /**< Zero while closed. */
    int64_t next_try_ms;
    void *alsa;
    float samples[TTT_MOST_SAMPLES];
} Player;

/** What ALSA calls with its complaints. */
typedef void AlsaHandler(const char *file, int line, const char *function, int error,
                         const char *format, ...);

/** Drops one of ALSA's complaints. */
static void ignore_complaint(const char *file, int line, const char *function, int error,
                             const char *format, ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

/** Stops ALSA, if the system has it, from listing on standard error the devices that it lacks. */
static void hush_alsa(Player *player) {
    int (*set_handler)(AlsaHandler *) = NULL;
    player->alsa = SDL_LoadObject("libasound.so.2");
    if (player->alsa != NULL) {
        *(void **)&set_handler = SDL_LoadFunction(player->alsa, "snd_lib_error_set_handler");
    }
    if (set_handler != NULL) {
        set_handler(ignore_complaint);
    }
}

/** Closes the device, and SDL's audio with it. */
static void close_device(void *state) {
    Player *player = state;
    if (player->device != 0) {
        SDL_CloseAudioDevice(player->device);
    }
    SDL_AudioQuit();
    SDL_UnloadObject(player->alsa);
    player->device = 0;
    player->alsa = NULL;
}

/** Opens the default device, if there is one. */
static void open_device(Player *player) {
    const SDL_AudioSpec format = {
        .freq = TTT_SAMPLE_RATE, .format = AUDIO_F32SYS, .channels = 1, .samples = BUFFER_SAMPLES};
    hush_alsa(player);
    // Unlike SDL_InitSubSystem, this touches no count that the main thread shares.
    if (SDL_AudioInit(NULL) == 0) {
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
static int play(void *state, const TttErrand *errand) {
    Player *player = state;
    if (player->device == 0 && ttt_system_now_ms() >= player->next_try_ms) {
        open_device(player);
    }
    if (player->device == 0) {
        return 0;
    }
    const int count = ttt_tones_render((TttSound)errand->number, player->samples);
    if (backlog_ms(player) > MOST_BACKLOG_MS) {
        SDL_ClearQueuedAudio(player->device);
    }
    SDL_QueueAudio(player->device, player->samples, (Uint32)(count * sizeof *player->samples));
    return backlog_ms(player) + LINGER_MS;
}

const TttRunner TTT_SOUND_RUNNER = {sizeof(Player), play, close_device};
