/* Keeps a connection to the system's voice, and makes a new one when it breaks. */
#include "speech.h"

#include <string.h>

#include "system/voice.h"
#include "ttt/core/system.h"

enum { RETRY_MS = 5000 };

/** The speech thread's state. */
typedef struct {
    TttVoice *voice;
    TttLanguage language; /**< The one that the voice was asked for. */
    int64_t next_try_ms;  /**< Looking for a voice is slow when there is none. */
} Speaker;

/** Closes the connection. */
static void hang_up(void *state) {
    Speaker *speaker = state;
    ttt_voice_close(speaker->voice);
    speaker->voice = NULL;
}

/** Hangs up if the translation in use, which need not be in the user's language, has changed. */
static void follow_language(Speaker *speaker) {
    const TttLanguage language = ttt_text_language();
    if (strcmp(language.code, speaker->language.code) != 0) {
        hang_up(speaker);
        speaker->language = language;
    }
}

/** Says a task's text over the connection, if there is one. Returns whether it was taken. */
static bool try_to_say(const Speaker *speaker, const TttQueuedTask *task) {
    return speaker->voice != NULL &&
           ttt_voice_say(speaker->voice, task->text.text, task->is_urgent);
}

/** Says one text. An idle connection costs nothing, so this asks for no rest. */
static int say(void *state, const TttQueuedTask *task) {
    Speaker *speaker = state;
    follow_language(speaker);
    // A connection is found broken only by using it, so the text is said again on the new one.
    if (!try_to_say(speaker, task) && ttt_system_now_ms() >= speaker->next_try_ms) {
        hang_up(speaker);
        speaker->voice = ttt_voice_open(speaker->language.code);
        if (!try_to_say(speaker, task)) {
            speaker->next_try_ms = ttt_system_now_ms() + RETRY_MS;
        }
    }
    return 0;
}

const TttTaskRunner TTT_SPEECH_RUNNER = {sizeof(Speaker), say, hang_up};
