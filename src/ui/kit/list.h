/* A scrolling list of equal rows, one of them selected. Only the visible rows cost anything. */
#pragma once

#include "kit/scroll.h"

/** What a list remembers. Zero is its first row. */
typedef struct {
    Scroll scroll;
    int selected;
} ListState;

/** A list. */
typedef struct {
    const char *name;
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
