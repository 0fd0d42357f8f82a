/* A window on to something taller than itself, such as a list with one row selected. */
#pragma once

#include "kit/gui.h"

/** A scrolled area. Zero is one at its top. */
typedef struct {
    float offset;
    float content_height;
    bool is_bar_held;
} Scroll;

/** Takes the wheel, a drag and the scroll bar, and clips what follows to `view`. */
void scroll_begin(Gui *gui, Scroll *scroll, TttRect view);

/** Lifts the clip, and draws the scroll bar if one is needed. */
void scroll_end(Gui *gui, const Scroll *scroll, TttRect view);

/** Scrolls as little as it takes to show the content from `top` to `bottom`. */
void scroll_reveal(Scroll *scroll, TttRect view, float top, float bottom);

/** What a list remembers. Zero is its first row. */
typedef struct {
    Scroll scroll;
    int selected;
} ListState;

/** A list. */
typedef struct {
    const char *name;
    const char *title; /**< Only spoken. */
    const char *empty_text;
    int count;
    float row_height;
    void *context;
    /** Draws a row's content, and returns what to read aloud for it. */
    TttText (*draw_row)(Gui *gui, TttRect rect, int index, void *context);
} List;

/** What an input did to a list. */
typedef enum { LIST_NOTHING, LIST_MOVED, LIST_CLICKED, LIST_ACTIVATED } ListEvent;

/** Lays a list out. Enter or a double click activates the selected row. */
ListEvent list_show(Gui *gui, TttRect view, const List *list, ListState *state);
