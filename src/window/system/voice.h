/* The system's voice. All calls for one voice are made on one thread, and they may be slow. */
#pragma once

#include <stdbool.h>

/** A connection to it. */
typedef struct TttVoice TttVoice;

/** Connects, and asks for a language such as "de". Returns NULL if there is no voice. */
TttVoice *ttt_voice_open(const char *language);

/** Starts to say a text, after or instead of those before it. Returns false if the voice is gone.
 */
bool ttt_voice_say(TttVoice *voice, const char *text, bool interrupts);

/** Disconnects. NULL is allowed. */
void ttt_voice_close(TttVoice *voice);
