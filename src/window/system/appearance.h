/* The desktop's choice between light and dark, followed as it changes. */
#pragma once

#include <stdbool.h>

/** A watch on that choice. */
typedef struct TttAppearance TttAppearance;

/** Is told the choice once it is known, and after each change. It is called on any thread. */
typedef void TttAppearanceListener(void *context, bool is_dark);

/** Starts to watch, without waiting for an answer. Returns NULL if there is nobody to ask. */
TttAppearance *ttt_appearance_watch(TttAppearanceListener *tell, void *context);

/** Stops watching. NULL is allowed. */
void ttt_appearance_destroy(TttAppearance *appearance);
