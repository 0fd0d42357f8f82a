/* Where the controls of a list stand: over and under it, or on a phone on its side, beside it. */
#include "screens/list_layout.h"

static const float SIDE_WIDTH = 208;

ListLayout list_layout_of(const Gui *gui, TttRect body) {
    ListLayout layout = {.list = body, .has_side = gui_is_sideways(gui)};
    if (layout.has_side) {
        layout.side = cut_right(&layout.list, SIDE_WIDTH);
        cut_right(&layout.list, TIGHT_MARGIN);
    }
    return layout;
}

/** Cuts some rows and a gap off one end of the column that holds the controls. */
static TttRect cut_rows(ListLayout *layout, TttRect (*cut)(TttRect *rect, float height), int rows) {
    TttRect *column = layout->has_side ? &layout->side : &layout->list;
    const TttRect room = cut(column, (float)rows * (CONTROL_HEIGHT + GAP) - GAP);
    cut(column, GAP);
    return room;
}

TttRect list_layout_cut_top(ListLayout *layout) {
    return cut_rows(layout, cut_top, 1);
}

TttRect list_layout_cut_bottom(ListLayout *layout) {
    return cut_rows(layout, cut_bottom, 1);
}

TttRect list_layout_cut_buttons(ListLayout *layout, int count) {
    return cut_rows(layout, cut_bottom, layout->has_side ? count : 1);
}

void list_layout_place_buttons(const Gui *gui, TttRect room, const Button *buttons, int count,
                               TttRect *places) {
    float widths[LIST_LAYOUT_MOST_BUTTONS] = {0};
    for (int index = 0; index < count; index++) {
        widths[index] = button_width(gui, buttons[index].label);
        places[index] = rect_row(room, index, count, GAP);
    }
    if (room.height < 2 * CONTROL_HEIGHT) {
        rect_divide(room, GAP, widths, count, places);
    }
}

TttRect list_layout_row(TttRect headings, TttRect view, float content_height) {
    const bool has_bar = content_height > view.height;
    cut_right(&headings, has_bar ? PADDING : 0);
    return rect_inset(headings, PADDING, 0);
}
