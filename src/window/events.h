/* Turns SDL's events into the screens' inputs, the same on every keyboard layout. */
#pragma once

#include <SDL.h>

#include "ttt/ui/input.h"

/** Is given each input, whose text lasts only for the call. */
typedef void TttInputSink(void *context, const TttInput *input);

/** Where inputs go, and what the last key says about the text that may follow it. */
typedef struct {
    TttInputSink *sink;
    void *context;
    float density; /**< Pixels to a point. */
    char digit;    /**< The digit on that key, or zero. */
    bool is_repeat;
    bool drops_text; /**< That key was a shortcut, or its text has been sent already. */
} TttTranslator;

/** Sends on the inputs that an event stands for, if any, and frees what the event owns. */
void ttt_events_translate(TttTranslator *translator, const SDL_Event *event);
