/* An open device keeps waking up, so it is open only around a sound. */
#include "sound.h"

#include <SDL.h>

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

/** The sound thread's state. */
typedef struct {
    SDL_AudioDeviceID device; /**< Zero while closed. */
    int64_t next_try_ms;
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
