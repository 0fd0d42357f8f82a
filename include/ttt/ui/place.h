/* What is on the board, as the part of a page's address after "#/": for links, and for reloading.
 */
#pragma once

#include "ttt/ui/ui.h"

/** Returns the place that a reload should come back to, for the caller to free; or NULL. */
char *ttt_place_of(const TttUi *ui);

/** Puts a place on the board, or says why not. An empty one changes nothing. */
void ttt_place_open(TttUi *ui, const char *place);
