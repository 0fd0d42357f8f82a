/* The frame of every screen but the board's: a heading over a card. */
#pragma once

#include "kit/controls.h"
#include "kit/scroll.h"

/** A page being laid out. Cut its content off the top of `body`. */
typedef struct {
    TttRect corner; /**< Beside the heading, for one button. */
    TttRect body;
    Scroll *scroll;
    TttRect view; /**< What scrolls: all that lies under the heading. */
    float top;
    float foot; /**< The room under its content. */
} Page;

/** Starts a page that is as tall as its content, and scrolls under its heading if need be. */
Page page_begin(Gui *gui, Scroll *scroll, const char *heading, float width);

/** Starts such a page without the card, for content that brings its own cards. */
Page page_begin_bare(Gui *gui, Scroll *scroll, const char *heading);

/** Ends either. The corner does not scroll, so lay its button out after this. */
void page_end(Gui *gui, const Page *page);

/** Lays out a page that fills the window's height, for a list. It needs no end. */
Page page_fill(Gui *gui, const char *heading, float width);

/** Writes a small heading over the control that follows. */
void page_caption(Gui *gui, TttRect *body, const char *caption);

/** Writes a heading with a rule under it, over a group of lines. */
void page_section(Gui *gui, TttRect *body, const char *title);

/** Lays a choice out under its title, and cuts off what they take. Says whether it changed. */
bool page_choice(Gui *gui, TttRect *body, Choice choice, int *chosen);

/** Lays a switch out under its title. Returns whether `is_on` changed. */
bool page_switch(Gui *gui, TttRect room, const char *title, bool *is_on);
