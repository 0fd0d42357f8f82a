/* The voice of speech-dispatcher, whose library is loaded only when it is needed. */
#include "voice.h"

#include <SDL.h>
#include <stdlib.h>

#include "config.h"
#include "library.h"

/* libspeechd's SPD_MODE_SINGLE, and its SPD_MESSAGE, which queues. */
enum { MODE_WITHOUT_THREAD = 0, PRIORITY_MESSAGE = 2 };

struct TttVoice {
    void *(*open)(const char *client, const char *connection, const char *user, int mode);
    int (*set_language)(void *connection, const char *language);
    int (*say)(void *connection, int priority, const char *text);
    int (*cancel)(void *connection);
    void (*close)(void *connection);
    void *connection;
};

/** Finds the library's functions. Returns false if the system lacks it. */
static bool load_library(TttVoice *voice) {
    // It is never unloaded, because the GLib that it brings along cannot be.
    void *library = ttt_library_load("libspeechd.so.2");
    if (library == NULL) {
        return false;
    }
    *(void **)&voice->open = SDL_LoadFunction(library, "spd_open");
    *(void **)&voice->set_language = SDL_LoadFunction(library, "spd_set_language");
    *(void **)&voice->say = SDL_LoadFunction(library, "spd_say");
    *(void **)&voice->cancel = SDL_LoadFunction(library, "spd_cancel");
    *(void **)&voice->close = SDL_LoadFunction(library, "spd_close");
    return voice->open != NULL && voice->set_language != NULL && voice->say != NULL &&
           voice->cancel != NULL && voice->close != NULL;
}

TttVoice *ttt_voice_open(const char *language) {
    TttVoice *voice = calloc(1, sizeof *voice);
    if (voice != NULL && load_library(voice)) {
        voice->connection = voice->open(TTT_TEXT_DOMAIN, "main", NULL, MODE_WITHOUT_THREAD);
    }
    if (voice == NULL || voice->connection == NULL) {
        free(voice);
        return NULL;
    }
    voice->set_language(voice->connection, language);
    return voice;
}

bool ttt_voice_say(TttVoice *voice, const char *text, bool interrupts) {
    return (!interrupts || voice->cancel(voice->connection) == 0) &&
           voice->say(voice->connection, PRIORITY_MESSAGE, text) >= 0;
}

void ttt_voice_close(TttVoice *voice) {
    if (voice != NULL) {
        voice->close(voice->connection);
        free(voice);
    }
}
