/* A card on the setup screen that offers a board: today's puzzle, or the unfinished game. */
#pragma once

#include "kit/gui.h"

/** What such a card says. */
typedef struct {
    const char *title; /**< It names the button too, so it must outlast the pass. */
    TttText details;
    const char *label;
} Offer;

/** Returns the height that an offer needs as a strip of some width. */
float offer_height(const Gui *gui, const Offer *offer, float width);

/** Lays an offer out, as a strip or in a taller card, and places its picture. Says if it was taken.
 */
bool offer_show(Gui *gui, TttRect card, const Offer *offer, TttRect *picture);
