/* A board with a panel beside it, or under it. */
#include "board/board_layout.h"

#include <math.h>

#include "board/board_view.h"

/** A panel beside the board can say more, so the board may be this much smaller for its sake. */
static const float WORTHWHILE_GAIN = 1.12F;
static const float MARGIN_SHARE = 0.02F;
static const float PANEL_SHARE = 0.26F;
static const float NARROWEST_PANEL = 210;
static const float WIDEST_PANEL = 340;
static const float SHORTEST_PANEL = 660;
static const float TITLE_HEIGHT = 46;
static const float SUBTITLE_HEIGHT = 36;
static const float STACKED_TITLE_HEIGHT = 38;
static const float HEADING_SHARE = 0.5F;
static const float WIDEST_STACK = 900;
static const float MOST_SPARE = 150;

/** Splits a row between the heading and the subtitle. */
static void place_titles(BoardLayout *layout, TttRect row) {
    layout->heading = cut_left(&row, row.width * HEADING_SHARE);
    cut_left(&row, GAP);
    layout->subtitle = row;
}

/** Puts the panel to the right of the board, and the two together in the middle. */
static BoardLayout lay_out_wide(const Gui *gui, TttRules rules, TttRect room, float margin,
                                float least_width) {
    const float width =
        clamp(gui->window.width * PANEL_SHARE, fmaxf(least_width, NARROWEST_PANEL), WIDEST_PANEL);
    cut_right(&room, width + margin);
    BoardLayout layout = {.is_wide = true, .grid = board_view_fit(gui, rules, room)};
    // The heading stands over the board, unless that would cost the board some of its size.
    const bool has_title_row = room.height - board_view_extent(&layout.grid).height >= TITLE_HEIGHT;
    if (has_title_row) {
        TttRect rest = room;
        cut_top(&rest, TITLE_HEIGHT);
        layout.grid = board_view_fit(gui, rules, rest);
    }
    const TttRect cells = grid_whole(&layout.grid);
    const TttRect extent = board_view_extent(&layout.grid);
    const float height = extent.y + extent.height - layout.grid.gap / 2 - cells.y;
    layout.panel = (TttRect){extent.x + extent.width + margin, cells.y, width, height};
    if (height < SHORTEST_PANEL) {
        layout.panel = rect_around((Point){rect_centre(layout.panel).x, rect_centre(room).y}, width,
                                   fminf(room.height, SHORTEST_PANEL));
    }
    if (has_title_row) {
        place_titles(&layout,
                     (TttRect){cells.x, extent.y - TITLE_HEIGHT, cells.width, TITLE_HEIGHT});
    } else {
        layout.heading = cut_top(&layout.panel, TITLE_HEIGHT);
        layout.subtitle = cut_top(&layout.panel, SUBTITLE_HEIGHT);
        cut_top(&layout.panel, GAP);
    }
    return layout;
}

/** Puts a strip over the board, and the heading and the panel under it. */
static BoardLayout lay_out_stacked(const Gui *gui, TttRules rules, TttRect room, PanelNeeds needs) {
    const float fixed = needs.top + STACKED_TITLE_HEIGHT + needs.height + SMALL_GAP;
    TttRect largest = room;
    cut_top(&largest, fixed);
    const Grid grid = board_view_fit(gui, rules, largest);
    const float height = board_view_extent(&grid).height;
    const float extra = fmaxf(needs.extra, fminf(largest.height - height, MOST_SPARE));
    room = rect_around(rect_centre(room), room.width,
                       fminf(room.height, fixed + height + extra + HAIRLINE));
    const float side = fmaxf(room.width - WIDEST_STACK, 0) / 2;
    BoardLayout layout = {.top = rect_inset(cut_top(&room, needs.top), side, 0)};
    layout.panel = rect_inset(cut_bottom(&room, needs.height + extra), side, 0);
    place_titles(&layout, rect_inset(cut_bottom(&room, STACKED_TITLE_HEIGHT), side + SMALL_GAP, 0));
    cut_top(&room, SMALL_GAP);
    layout.grid = board_view_fit(gui, rules, room);
    return layout;
}

BoardLayout board_layout(const Gui *gui, TttRules rules, PanelNeeds needs) {
    const TttRect window = gui->window;
    const float margin = fminf(fminf(window.width, window.height) * MARGIN_SHARE, MARGIN);
    const TttRect room = rect_inset(window, margin, margin);
    const BoardLayout wide = lay_out_wide(gui, rules, room, margin, needs.width);
    const BoardLayout usual =
        lay_out_stacked(gui, rules, room, (PanelNeeds){.top = needs.top, .height = needs.height});
    return usual.grid.pitch > wide.grid.pitch * WORTHWHILE_GAIN
               ? lay_out_stacked(gui, rules, room, needs)
               : wide;
}

TttRect board_layout_subtitle(Gui *gui, const BoardLayout *layout, BoardInput *input,
                              const char *text, Ink ink) {
    TttRect heading = layout->heading;
    TttRect rect = layout->subtitle;
    board_input_draw_entry(gui, input, &rect);
    if (rect.x > heading.x) {
        heading.width +=
            cut_left(&rect, rect.width - label_whole_width(gui, text, ink) - HAIRLINE).width;
        ink.align = ALIGN_RIGHT;
    }
    label_draw(gui, rect, text, ink);
    return heading;
}
