/* The frame of every screen but the board's: a heading over a card. */
#include "kit/page.h"

#include <math.h>

#include "kit/controls.h"
#include "kit/draw.h"
#include "kit/label.h"

static const float CORNER_WIDTH = 108;
static const float CARD_PADDING = 20;
static const float BARE_PAGE_WIDTH = 900;

static const float TALLEST_FILLED_PAGE = 900;
static const float PAGE_KEY_SHARE = 0.8F;

/** Draws the heading of a page that takes up `area`. The rest is its body. */
static Page draw_heading(Gui *gui, TttRect area, const char *heading) {
    Page page = {.top = area.y};
    TttRect header = cut_top(&area, HEADING_HEIGHT);
    cut_bottom(&header, SMALL_GAP);
    page.corner = rect_around(rect_centre(cut_right(&header, CORNER_WIDTH)), CORNER_WIDTH,
                              SMALL_CONTROL_HEIGHT + STROKE);
    label_draw(gui, rect_inset(header, SMALL_GAP, 0), heading,
               ink_bold(TYPE_HEADING, gui->theme->text));
    page.body = area;
    return page;
}

/** Draws a card under a page's body, and moves the body inside it. */
static void draw_card(Gui *gui, Page *page) {
    draw_surface(gui, page->body, CARD_RADIUS, gui->theme->card);
    page->body = (TttRect){page->body.x + MARGIN, page->body.y + CARD_PADDING,
                           page->body.width - 2 * MARGIN, page->body.height - 2 * CARD_PADDING};
    page->foot = MARGIN;
}

/** Returns a page's area in the middle of the window. */
static TttRect centred(const Gui *gui, float width, float height) {
    return rect_around(rect_centre(gui->window), fminf(width, gui->window.width - 2 * PADDING),
                       height);
}

/** Takes the input that scrolls a page, and draws its heading. */
static Page begin_scrolling(Gui *gui, Scroll *scroll, const char *heading, float width) {
    const float jump = gui->window.height * PAGE_KEY_SHARE;
    scroll->offset += jump * (float)gui_take_step(gui, TTT_KEY_PAGE_UP, TTT_KEY_PAGE_DOWN);
    scroll_begin(gui, scroll, gui->window);
    TttRect area = centred(gui, width, fmaxf(scroll->content_height - 2 * GAP, HEADING_HEIGHT));
    area.y = fmaxf(area.y - GAP / 2, SMALL_GAP) - scroll->offset;
    Page page = draw_heading(gui, area, heading);
    page.scroll = scroll;
    return page;
}

Page page_begin(Gui *gui, Scroll *scroll, const char *heading, float width) {
    Page page = begin_scrolling(gui, scroll, heading, width);
    draw_card(gui, &page);
    page.body.height = GUI_ENDLESS;
    return page;
}

Page page_begin_bare(Gui *gui, Scroll *scroll, const char *heading) {
    Page page = begin_scrolling(gui, scroll, heading, BARE_PAGE_WIDTH);
    page.body.height = GUI_ENDLESS;
    return page;
}

void page_end(Gui *gui, const Page *page) {
    Scroll *scroll = page->scroll;
    const float height = page->body.y - page->top + page->foot + 2 * GAP;
    if (gui->is_drawing && fabsf(height - scroll->content_height) > HAIRLINE / 2) {
        scroll->content_height = height;
        gui->is_stale = true;
    } else if (gui->is_drawing && gui->focus.needs_reveal && gui->focus.rect.height > 0) {
        const float top = gui->focus.rect.y + scroll->offset;
        const float before = scroll->offset;
        scroll_reveal(scroll, gui->window, top - HEADING_HEIGHT,
                      top + gui->focus.rect.height + HEADING_HEIGHT);
        gui->focus.needs_reveal = false;
        gui->is_stale = gui->is_stale || scroll->offset != before;
    }
    scroll_end(gui, scroll, gui->window);
}

Page page_fill(Gui *gui, const char *heading, float width) {
    const float height = fminf(gui->window.height - 2 * PADDING, TALLEST_FILLED_PAGE);
    Page page = draw_heading(gui, centred(gui, width, height), heading);
    draw_card(gui, &page);
    return page;
}

void page_caption(Gui *gui, TttRect *body, const char *caption) {
    label_draw(gui, cut_top(body, CAPTION_HEIGHT), caption,
               ink_bold(TYPE_CAPTION, gui->theme->muted));
}

void page_section(Gui *gui, TttRect *body, const char *title) {
    page_caption(gui, body, title);
    draw_box(gui, cut_top(body, HAIRLINE), 0, gui->theme->rule);
    cut_top(body, SMALL_GAP);
}

bool page_switch(Gui *gui, TttRect room, const char *title, bool *is_on) {
    const Choice choice = {.title = title, .count = 2, .labels = {_("Off"), _("On")}};
    int chosen = *is_on ? 1 : 0;
    page_caption(gui, &room, title);
    const bool has_changed = choice_show(gui, room, &choice, &chosen);
    *is_on = chosen == 1;
    return has_changed;
}
