/* Where the controls of a list stand: over and under it, or on a phone on its side, beside it. */
#pragma once

#include "kit/controls.h"

enum { LIST_LAYOUT_MOST_BUTTONS = 3 };

/** A page's body, from which the controls are cut. What is left of `list` is the list's. */
typedef struct {
    TttRect list;
    TttRect side;
    bool has_side;
} ListLayout;

/** Starts to divide a page's body. */
ListLayout list_layout_of(const Gui *gui, TttRect body);

/** Cuts a row of controls off the top, with a gap under it. */
TttRect list_layout_cut_top(ListLayout *layout);

/** Cuts a row of controls off the bottom, with a gap over it. */
TttRect list_layout_cut_bottom(ListLayout *layout);

/** Cuts off the bottom the room for some buttons: one row, or beside the list a row for each. */
TttRect list_layout_cut_buttons(ListLayout *layout, int count);

/** Places buttons in a room: side by side if it has one row, else one over another. */
void list_layout_place_buttons(const Gui *gui, TttRect room, const Button *buttons, int count,
                               TttRect *places);

/** Returns the part of a strip of headings that stands over the content of a list's rows. */
TttRect list_layout_row(TttRect headings, TttRect view, float content_height);
