/* A card on the setup screen that offers a board: today's puzzle, or the unfinished game. */
#pragma once

#include "kit/label.h"

/** What such a card says. */
typedef struct {
    const char *title; /**< It names the button too, so it must outlast the pass. */
    TttText details;
    const char *label;
} Offer;

/** Breaks a text at those of its " · " after which the next part would not fit in a width. */
TttText offer_break_parts(const Gui *gui, const char *text, float width, Ink ink);

/** Returns the height that an offer needs as a strip of some width. */
float offer_height(const Gui *gui, const Offer *offer, float width);

/** Lays an offer out, as a strip or a taller card, and places its picture. Says if it was taken. */
bool offer_show(Gui *gui, TttRect card, const Offer *offer, TttRect *picture);
