#include "board/arena.h"

#include <math.h>
#include <string.h>

#include "kit/draw.h"
#include "kit/label.h"
#include "phrases.h"

/** A window narrower than this share of its height gets the tall layout. */
static const float WIDE_SHAPE = 0.82F;
static const float WORTHWHILE_GAIN = 1.2F;
static const float PANEL_SHARE = 0.29F;
static const float NARROWEST_PANEL = 190;
static const float WIDEST_PANEL = 290;
static const float SHORTEST_PANEL = 540;
static const float MARGIN_SHARE = 0.025F;
static const float COORDINATES = 24;
static const float NARROWEST_BAR = 440;
static const float BAR_HEIGHT = 52;
static const float TITLE_HEIGHT = 44;
static const float WIDE_TOP_SHARE = 0.235F;
static const float TALL_TOP_HEIGHT = 66;
static const float LEAST_TALL_INFO = 104;
static const float MOST_TALL_INFO = 200;
static const float TALL_NOTE_SHARE = 0.68F;
static const float BUTTON_SHARE = 0.061F;
static const float TYPE_NOTE = 14.5F;

/** Places the heading, the board and the bar in the middle of a room. Returns what they cover. */
static TttRect place_board(const Gui *gui, Arena *arena, TttRules rules, TttRect room) {
    const TttRect whole = room;
    cut_top(&room, TITLE_HEIGHT + COORDINATES);
    cut_bottom(&room, BAR_HEIGHT + GAP);
    cut_left(&room, COORDINATES);
    arena->grid = grid_fit(gui, rules, room);
    const TttRect area = rect_inset(arena->grid.area, arena->grid.gap / 2, 0);
    const float width = fmaxf(area.width, fminf(NARROWEST_BAR, room.width));
    const float left = rect_centre(area).x - width / 2;
    arena->heading = (TttRect){left, area.y - COORDINATES - TITLE_HEIGHT, width, TITLE_HEIGHT};
    arena->bar = (TttRect){left, area.y + area.height + GAP, width, BAR_HEIGHT};
    return (TttRect){left - COORDINATES, whole.y, width + COORDINATES, whole.height};
}

/** Puts the panel to the right of the board, and the two together in the middle. */
static void lay_out_wide(const Gui *gui, Arena *arena, TttRules rules, TttRect room, float margin) {
    const float width = clamp(gui->window.width * PANEL_SHARE, NARROWEST_PANEL, WIDEST_PANEL);
    cut_right(&room, width + margin);
    const TttRect board = place_board(gui, arena, rules, room);
    TttRect panel = {board.x + board.width + margin, room.y, width, room.height};
    // The panel lines up with the cells and the bar, where that leaves it enough height.
    const float cells_top = grid_cell(&arena->grid, 0).y;
    const float level_height = arena->bar.y + arena->bar.height - cells_top;
    panel = level_height >= SHORTEST_PANEL
                ? (TttRect){panel.x, cells_top, width, level_height}
                : rect_around(rect_centre(panel), width, fminf(panel.height, SHORTEST_PANEL));
    const float button =
        clamp(gui->window.height * BUTTON_SHARE, SMALL_CONTROL_HEIGHT, CONTROL_HEIGHT);
    for (int group = ARENA_BUTTON_GROUPS - 1; group >= 0; group--) {
        arena->buttons[group] = cut_bottom(&panel, button);
        cut_bottom(&panel, GAP);
    }
    arena->top =
        cut_top(&panel, fminf(gui->window.height * WIDE_TOP_SHARE, MOST_TALL_INFO - MARGIN));
    cut_top(&panel, GAP);
    arena->info = panel;
}

/** Puts the players above the board, and the rest of the panel below it. */
static void lay_out_tall(const Gui *gui, Arena *arena, TttRules rules, TttRect room) {
    const float board_height =
        (room.width - COORDINATES) * (float)rules.height / (float)rules.width;
    const float fixed = TALL_TOP_HEIGHT + TITLE_HEIGHT + COORDINATES + BAR_HEIGHT + CONTROL_HEIGHT +
                        4 * GAP + board_height;
    const float info = clamp(room.height - fixed, LEAST_TALL_INFO, MOST_TALL_INFO);
    room = rect_around(rect_centre(room), room.width, fminf(room.height, fixed + info));
    arena->top = cut_top(&room, TALL_TOP_HEIGHT);
    cut_top(&room, GAP);
    const TttRect buttons = cut_bottom(&room, CONTROL_HEIGHT);
    for (int group = 0; group < ARENA_BUTTON_GROUPS; group++) {
        arena->buttons[group] = rect_column(buttons, group, ARENA_BUTTON_GROUPS, GAP);
    }
    cut_bottom(&room, GAP);
    arena->info = cut_bottom(&room, info);
    cut_bottom(&room, GAP);
    place_board(gui, arena, rules, room);
    arena->bar.x = arena->heading.x = room.x;
    arena->bar.width = arena->heading.width = room.width;
}

Arena arena_lay_out(const Gui *gui, TttRules rules) {
    const TttRect window = gui->window;
    const float margin = fminf(window.width * MARGIN_SHARE, MARGIN);
    const TttRect room = rect_inset(window, margin, PADDING);
    Arena wide = {.is_wide = true};
    Arena tall = {0};
    lay_out_wide(gui, &wide, rules, room, margin);
    lay_out_tall(gui, &tall, rules, room);
    // A long, low board is better off with the panel under it, even in a wide window.
    const bool is_tall = window.width < window.height * WIDE_SHAPE ||
                         tall.grid.pitch > wide.grid.pitch * WORTHWHILE_GAIN;
    return is_tall ? tall : wide;
}

void arena_draw_heading(Gui *gui, const Arena *arena, const char *heading) {
    const Ink large = ink_bold(TYPE_HEADING, gui->theme->text);
    const Ink small = ink_aligned(ink_plain(TYPE_CAPTION, gui->theme->muted), ALIGN_RIGHT);
    const TttText rules = phrase_line(arena->grid.rules);
    const float width = label_width(gui, rules.text, strlen(rules.text), small) + GAP;
    TttRect room = arena->heading;
    if (!ttt_rules_is_classic(arena->grid.rules) &&
        label_width(gui, heading, strlen(heading), large) + width + GAP < room.width) {
        label_draw(gui, cut_right(&room, width), rules.text, small);
    }
    label_draw(gui, room, heading, large);
}

/** Takes a note's card out of `info`: as much as it needs, or in a tall layout the left side. */
static TttRect cut_card(const Gui *gui, Arena *arena, const char *text, Ink ink) {
    TttRect *info = &arena->info;
    if (!arena->is_wide) {
        const TttRect card = cut_left(info, info->width * TALL_NOTE_SHARE);
        cut_left(info, GAP);
        return card;
    }
    const float height = label_height(gui, text, info->width - 2 * PADDING, ink) + CAPTION_HEIGHT +
                         2 * GAP + SMALL_GAP;
    const TttRect card =
        cut_top(info, info->height - height < HEADING_HEIGHT ? info->height : height);
    cut_top(info, GAP);
    return card;
}

void arena_draw_note(Gui *gui, Arena *arena, const char *title, TttColor color, const char *text) {
    const Ink ink = ink_plain(TYPE_NOTE, gui->theme->text);
    const TttRect card = cut_card(gui, arena, text, ink);
    draw_surface(gui, card, RADIUS, gui->theme->card);
    TttRect room = rect_inset(card, PADDING, GAP);
    label_draw(gui, cut_top(&room, CAPTION_HEIGHT), title, ink_bold(TYPE_BODY, color));
    label_flow(gui, &room, text, ink);
    gui->news = ttt_text("%s. %s", title, text);
}
