/* A board with a panel beside it, or under it. */
#include "board/board_layout.h"

#include <math.h>

#include "board/board_view.h"

/** A panel beside the board can say more, so the board may be this much smaller for its sake. */
static const float WORTHWHILE_GAIN = 1.12F;
static const float MARGIN_SHARE = 0.02F;
static const float PANEL_SHARE = 0.26F;
static const float NARROWEST_PANEL = 250;
static const float WIDEST_PANEL = 340;
static const float SHORTEST_PANEL = 660;
static const float TITLE_HEIGHT = 46;
static const float SUBTITLE_HEIGHT = 42;
static const float HEADING_SHARE = 0.5F;
static const float LOWEST_ROOMY_WINDOW = 640;

/* A phone's layouts. */
enum { MOST_CENTRED_CELLS = 8 };

static const float TOP_HEIGHT = 48;
static const float NARROWEST_PHONE_PANEL = 280;
static const float CENTRING_ROOM = 19;
static const float WIDEST_STACK = 480;
static const float MOST_SPARE = 150;

/** Splits a row between the heading and the subtitle. */
static void place_titles(BoardLayout *layout, TttRect row) {
    layout->heading = cut_left(&row, row.width * HEADING_SHARE);
    cut_left(&row, GAP);
    layout->subtitle = row;
}

/** Puts the panel to the right of the board, and the two together in the middle. */
static BoardLayout lay_out_roomy(const Gui *gui, TttRules rules, float least_width) {
    const float margin = fminf(fminf(gui->window.width, gui->window.height) * MARGIN_SHARE, MARGIN);
    TttRect room = rect_inset(gui->window, margin, margin);
    const float width =
        clamp(gui->window.width * PANEL_SHARE, fmaxf(least_width, NARROWEST_PANEL), WIDEST_PANEL);
    cut_right(&room, width + margin);
    BoardLayout layout = {.is_roomy = true, .grid = board_view_fit(gui, rules, room)};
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

/** Puts the board at the left of a low window, and the strip and the panel at its right. */
static BoardLayout lay_out_sideways(const Gui *gui, TttRules rules, float least_width) {
    TttRect room = rect_inset(gui->window, SMALL_GAP, SMALL_GAP);
    TttRect rest = room;
    cut_right(&rest, fmaxf(least_width, NARROWEST_PHONE_PANEL) + 2 * GAP);
    const Grid grid = board_view_fit(gui, rules, rest);
    const float width = board_view_extent(&grid).width + HAIRLINE;
    room = rect_around(rect_centre(room), fminf(room.width, width + WIDEST_STACK), room.height);
    BoardLayout layout = {.grid = board_view_fit(gui, rules, cut_left(&room, width))};
    layout.panel = rect_inset(room, GAP, SMALL_GAP);
    layout.top = cut_top(&layout.panel, TOP_HEIGHT);
    cut_top(&layout.panel, SMALL_GAP);
    return layout;
}

/** Puts the strip over the board, and the panel under it. */
static BoardLayout lay_out_stacked(const Gui *gui, TttRules rules, float panel_height) {
    TttRect room = rect_inset(gui->window, 0, GAP);
    TttRect largest = rect_inset(room, 0, (TOP_HEIGHT + panel_height + SMALL_GAP) / 2);
    // The row numbers are at the left. Large cells can spare as much at the right, to be centred.
    cut_right(&largest,
              ttt_rules_longest_line(rules) > MOST_CENTRED_CELLS ? SMALL_GAP : CENTRING_ROOM);
    const Grid grid = board_view_fit(gui, rules, largest);
    const float height = board_view_extent(&grid).height + HAIRLINE;
    room = rect_around(rect_centre(room),
                       fminf(room.width - 2 * TIGHT_MARGIN, fmaxf(WIDEST_STACK, grid.area.width)),
                       fminf(room.height, TOP_HEIGHT + height + panel_height + MOST_SPARE));
    BoardLayout layout = {.top = cut_top(&room, TOP_HEIGHT)};
    largest.y = room.y;
    largest.height = cut_top(&room, height).height;
    cut_top(&room, SMALL_GAP);
    layout.grid = board_view_fit(gui, rules, largest);
    layout.panel = room;
    return layout;
}

BoardLayout board_layout(const Gui *gui, TttRules rules, PanelNeeds needs) {
    const bool is_broad = gui->window.width - 2 * TIGHT_MARGIN >= BOARD_LAYOUT_BROAD_PANEL &&
                          gui->window.height < LOWEST_ROOMY_WINDOW;
    const BoardLayout stacked =
        lay_out_stacked(gui, rules, is_broad ? needs.broad_height : needs.height);
    const BoardLayout beside = gui->window.height >= LOWEST_ROOMY_WINDOW
                                   ? lay_out_roomy(gui, rules, needs.width)
                                   : lay_out_sideways(gui, rules, needs.sideways_width);
    return stacked.grid.pitch > beside.grid.pitch * WORTHWHILE_GAIN ? stacked : beside;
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
