#include "services.h"

#include <SDL.h>

#include "sound.h"
#include "speech.h"
#include "ttt/core/system.h"

/** Returns a line's width. */
static float measure(void *context, const char *text, TttFont font) {
    const TttServices *services = context;
    return (float)ttt_text_cache_measure(services->text_cache, text, font);
}

/** Puts a text on the clipboard. */
static void copy(void *context, const char *text) {
    (void)context;
    SDL_SetClipboardText(text);
}

/** Returns the clipboard's text, to be given to free(); or NULL. */
static char *paste(void *context) {
    (void)context;
    char *clipboard = SDL_GetClipboardText();
    char *text = clipboard != NULL ? ttt_string_duplicate(clipboard) : NULL;
    SDL_free(clipboard);
    return text;
}

/** Starts a sound. */
static void play(void *context, TttSound sound) {
    const TttServices *services = context;
    ttt_sound_prepare();
    ttt_task_queue_post(services->sounds, &(TttTask){.number = (int)sound});
}

/** Starts to read a text aloud. */
static void speak(void *context, const char *text, bool interrupts) {
    const TttServices *services = context;
    ttt_task_queue_post(services->speech,
                        &(TttTask){.is_urgent = interrupts, .text = ttt_text("%s", text)});
}

/** Wakes the event loop, from any thread. */
static void wake(void *context) {
    (void)context;
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

bool ttt_services_open(TttServices *services) {
    *services = (TttServices){ttt_text_cache_create(), ttt_task_queue_create(&TTT_SOUND_RUNNER),
                              ttt_task_queue_create(&TTT_SPEECH_RUNNER)};
    return services->text_cache != NULL;
}

TttHost ttt_services_host(TttServices *services) {
    return (TttHost){services, measure, copy, paste, play, speak, wake};
}

bool ttt_services_close(TttServices *services) {
    const bool has_sound_ended = ttt_task_queue_destroy(services->sounds);
    const bool has_speech_ended = ttt_task_queue_destroy(services->speech);
    ttt_text_cache_destroy(services->text_cache);
    return has_sound_ended && has_speech_ended;
}
