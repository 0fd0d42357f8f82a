/* A window on to something taller than itself. */
#pragma once

#include "kit/gui.h"

/** A scrolled area. Zero is one at its top. */
typedef struct {
    float offset;
    float content_height;
    bool is_bar_held;
} Scroll;

/** Takes the wheel, a finger's drag and the scroll bar, and clips what follows to `view`. */
void scroll_begin(Gui *gui, Scroll *scroll, TttRect view);

/** Lifts the clip, and draws the scroll bar if one is needed. */
void scroll_end(Gui *gui, const Scroll *scroll, TttRect view);

/** Scrolls as little as it takes to show the content from `top` to `bottom`. */
void scroll_reveal(Scroll *scroll, TttRect view, float top, float bottom);
