/* The frame of every screen but the board's: a heading over a card. */
#include "kit/page.h"

#include <math.h>

#include "kit/draw.h"
#include "kit/label.h"
#include "kit/outline.h"

static const float CORNER_WIDTH = 132;
static const float PHONE_CORNER_WIDTH = 88;
static const float TYPE_PHONE_HEADING = 24;
static const float CARD_PADDING = 20;
static const float BARE_PAGE_WIDTH = 900;

static const float TALLEST_FILLED_PAGE = 900;
static const float PAGE_KEY_SHARE = 0.8F;

/** Draws the heading of a page that takes up `area`. The rest is its body. */
static Page draw_heading(Gui *gui, TttRect area, const char *heading) {
    const bool is_phone = gui_is_phone(gui);
    TttRect header = cut_top(&area, CONTROL_HEIGHT);
    cut_top(&area, is_phone ? SMALL_GAP : GAP);
    const TttRect corner = cut_right(&header, is_phone ? PHONE_CORNER_WIDTH : CORNER_WIDTH);
    outline_add(gui, (Node){.role = TTT_ROLE_HEADING, .rect = header, .name = heading});
    label_draw(gui, rect_inset(header, SMALL_GAP, 0), heading,
               ink_bold(is_phone ? TYPE_PHONE_HEADING : TYPE_HEADING, gui->theme->text));
    return (Page){.corner = corner, .body = area};
}

/** Draws a card under a page's body, and moves the body inside it. */
static void draw_card(Gui *gui, Page *page) {
    const bool is_phone = gui_is_phone(gui);
    page->foot = is_phone ? RADIUS : CARD_PADDING;
    draw_surface(gui, page->body, CARD_RADIUS, gui->theme->card);
    page->body = (TttRect){page->body.x, page->body.y + page->foot, page->body.width,
                           page->body.height - 2 * page->foot};
    cut_left(&page->body, is_phone ? TIGHT_MARGIN : MARGIN);
    cut_right(&page->body, is_phone ? TIGHT_MARGIN : MARGIN);
}

/** Returns a page's area: in the middle of the window, but on a phone at its top. */
static TttRect area_of(const Gui *gui, float width, float height) {
    TttRect area = rect_around(rect_centre(gui->window),
                               fminf(width, gui->window.width - 2 * TIGHT_MARGIN), height);
    area.y = gui_is_phone(gui) ? GAP - STROKE : fmaxf(area.y, GAP);
    return area;
}

/** Draws a page's heading, and takes the input that scrolls what lies under it. */
static Page begin_scrolling(Gui *gui, Scroll *scroll, const char *heading, float width) {
    Page page =
        draw_heading(gui, area_of(gui, width, HEADING_HEIGHT + scroll->content_height), heading);
    page.scroll = scroll;
    page.view = gui->window;
    cut_top(&page.view, page.body.y);
    const float jump = page.view.height * PAGE_KEY_SHARE;
    scroll->offset += jump * (float)gui_take_step(gui, TTT_KEY_PAGE_UP, TTT_KEY_PAGE_DOWN);
    scroll_begin(gui, scroll, page.view);
    page.top = page.body.y - scroll->offset;
    // The room over the content is for a focus ring.
    page.body.y = page.top + SMALL_GAP;
    page.body.height = scroll->content_height - SMALL_GAP - GAP;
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
    const float height = page->body.y - page->top + page->foot + GAP;
    if (gui->is_drawing && fabsf(height - scroll->content_height) > HAIRLINE / 2) {
        scroll->content_height = height;
        gui->is_stale = true;
    } else if (gui->is_drawing && gui->focus.needs_reveal && gui->focus.rect.height > 0) {
        const float top = gui->focus.rect.y - page->top;
        const float before = scroll->offset;
        scroll_reveal(scroll, page->view, top - HEADING_HEIGHT,
                      top + gui->focus.rect.height + TIGHT_MARGIN);
        gui->focus.needs_reveal = false;
        gui->is_stale = gui->is_stale || scroll->offset != before;
    }
    scroll_end(gui, scroll, page->view);
}

Page page_fill(Gui *gui, const char *heading, float width) {
    const float height =
        fminf(gui->window.height - 2 * (gui_is_phone(gui) ? GAP : PADDING), TALLEST_FILLED_PAGE);
    Page page = draw_heading(gui, area_of(gui, width, height), heading);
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

bool page_choice(Gui *gui, TttRect *body, Choice choice, int *chosen) {
    page_caption(gui, body, choice.title);
    const bool has_changed = choice_flow(gui, body, &choice, chosen);
    cut_top(body, gui_is_phone(gui) ? GAP : PADDING);
    return has_changed;
}

bool page_switch(Gui *gui, TttRect room, const char *title, bool *is_on) {
    page_caption(gui, &room, title);
    return switch_show(gui, room, title, is_on);
}
