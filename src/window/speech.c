#include "speech.h"

#include <SDL.h>
#include <string.h>

#include "config.h"
#include "ttt/core/system.h"

/* The first two are libspeechd's SPD_MODE_SINGLE and SPD_MESSAGE, which queues. */
enum { MODE_WITHOUT_THREAD = 0, PRIORITY_MESSAGE = 2, RETRY_MS = 5000, LANGUAGE_SIZE = 16 };

/** The speech thread's state: libspeechd's functions, and a connection made with them. */
typedef struct {
    void *library;
    void *(*open)(const char *client, const char *connection, const char *user, int mode);
    int (*set_language)(void *connection, const char *language);
    int (*say)(void *connection, int priority, const char *text);
    int (*cancel)(void *connection);
    void (*close)(void *connection);
    void *connection;
    int64_t next_try_ms;
} Voice;

/** Loads the library. Returns false if the system lacks it. */
static bool load_library(Voice *voice) {
    // It is never unloaded, because the GLib that it brings along cannot be.
    voice->library = voice->library != NULL ? voice->library : SDL_LoadObject("libspeechd.so.2");
    if (voice->library == NULL) {
        return false;
    }
    *(void **)&voice->open = SDL_LoadFunction(voice->library, "spd_open");
    *(void **)&voice->set_language = SDL_LoadFunction(voice->library, "spd_set_language");
    *(void **)&voice->say = SDL_LoadFunction(voice->library, "spd_say");
    *(void **)&voice->cancel = SDL_LoadFunction(voice->library, "spd_cancel");
    *(void **)&voice->close = SDL_LoadFunction(voice->library, "spd_close");
    return voice->open != NULL && voice->set_language != NULL && voice->say != NULL &&
           voice->cancel != NULL && voice->close != NULL;
}

/** Asks for the language of the translation in use, which need not be the user's own. */
static void choose_language(const Voice *voice) {
    static const char HEADER_ENTRY[] = "";
    static const char FIELD[] = "\nLanguage: ";
    const char *field = strstr(gettext(HEADER_ENTRY), FIELD);
    const char *code = field != NULL ? field + strlen(FIELD) : "en";
    char language[LANGUAGE_SIZE] = {0};
    ttt_text_copy(language, sizeof language, code);
    language[strcspn(language, "_@\n")] = '\0';
    voice->set_language(voice->connection, language);
}

/** Connects to the server, which starts it if need be. */
static void connect_voice(Voice *voice) {
    if (load_library(voice)) {
        voice->connection = voice->open(TTT_TEXT_DOMAIN, "main", NULL, MODE_WITHOUT_THREAD);
    }
    if (voice->connection != NULL) {
        choose_language(voice);
    } else {
        voice->next_try_ms = ttt_system_now_ms() + RETRY_MS;
    }
}

/** Closes the connection. What was said is still read to its end. */
static void hang_up(void *state) {
    Voice *voice = state;
    if (voice->connection != NULL) {
        voice->close(voice->connection);
        voice->connection = NULL;
    }
}

/** Says one text. An idle connection costs nothing, so this asks for no rest. */
static int say(void *state, const TttErrand *errand) {
    Voice *voice = state;
    if (voice->connection == NULL && ttt_system_now_ms() >= voice->next_try_ms) {
        connect_voice(voice);
    }
    if (voice->connection == NULL) {
        return 0;
    }
    const bool is_ready = !errand->is_urgent || voice->cancel(voice->connection) == 0;
    if (!is_ready || voice->say(voice->connection, PRIORITY_MESSAGE, errand->text.text) < 0) {
        hang_up(voice);
    }
    return 0;
}

const TttRunner TTT_SPEECH_RUNNER = {sizeof(Voice), say, hang_up};
