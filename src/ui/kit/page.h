/* The frame of every screen but the board's: a heading over a card. */
#pragma once

#include "kit/scroll.h"

/** A page being laid out. Cut its content off the top of `body`. */
typedef struct {
    TttRect corner; /**< Beside the heading, for one button. */
    TttRect body;
    Scroll *scroll;
    float top;
    float foot; /**< The room under its content. */
} Page;

/** Starts a page that is as tall as its content, and scrolls if the window is not. */
Page page_begin(Gui *gui, Scroll *scroll, const char *heading, float width);

/** Starts such a page without the card, for content that brings its own cards. */
Page page_begin_bare(Gui *gui, Scroll *scroll, const char *heading);

/** Ends either. */
void page_end(Gui *gui, const Page *page);

/** Lays out a page that fills the window's height, for a list. It needs no end. */
Page page_fill(Gui *gui, const char *heading, float width);

/** Writes a small heading over the control that follows. */
void page_caption(Gui *gui, TttRect *body, const char *caption);

/** Writes a heading with a rule under it, over a group of lines. */
void page_section(Gui *gui, TttRect *body, const char *title);

/** Lays a switch out under its title. Returns whether `is_on` changed. */
bool page_switch(Gui *gui, TttRect room, const char *title, bool *is_on);
