/* The desktop's choice between light and dark, followed as it changes. */
#pragma once

#include <stdbool.h>

/** A watch on that choice. */
typedef struct TttAppearance TttAppearance;

/**
 * Starts to watch, without waiting for an answer. `changed` is called on another thread.
 * Returns NULL, which the other functions accept, if there is nobody to ask.
 */
TttAppearance *ttt_appearance_watch(void (*changed)(void *context), void *context);

/** Tells whether the desktop is known to prefer dark. */
bool ttt_appearance_is_dark(const TttAppearance *appearance);

/** Stops watching. */
void ttt_appearance_destroy(TttAppearance *appearance);
