#include "kit/page.h"

#include <math.h>

#include "kit/draw.h"
#include "kit/label.h"

static const float CORNER_WIDTH = 104;
/** A body is cut from a column that no content can use up. */
static const float ENDLESS = 100000;
static const float TALLEST_FILLED_PAGE = 900;
static const float PAGE_KEY_SHARE = 0.8F;

/** Draws the heading and the card of a page that takes up `area`. */
static Page draw_page(Gui *gui, TttRect area, const char *heading) {
    Page page = {.top = area.y};
    TttRect header = cut_top(&area, HEADING_HEIGHT);
    cut_bottom(&header, SMALL_GAP);
    page.corner = rect_around(rect_centre(cut_right(&header, CORNER_WIDTH)), CORNER_WIDTH,
                              SMALL_CONTROL_HEIGHT);
    label_draw(gui, rect_inset(header, GAP, 0), heading, ink_bold(TYPE_HEADING, gui->theme->text));
    draw_surface(gui, area, CARD_RADIUS, gui->theme->card);
    page.body = rect_inset(area, MARGIN, MARGIN - SMALL_GAP);
    return page;
}

/** Returns a page's area in the middle of the window. */
static TttRect centred(const Gui *gui, float width, float height) {
    return rect_around(rect_centre(gui->window), fminf(width, gui->window.width - 2 * PADDING),
                       height);
}

Page page_begin(Gui *gui, Scroll *scroll, const char *heading, float width) {
    const float jump = gui->window.height * PAGE_KEY_SHARE;
    scroll->offset += gui_take_key(gui, TTT_KEY_PAGE_DOWN) ? jump : 0;
    scroll->offset -= gui_take_key(gui, TTT_KEY_PAGE_UP) ? jump : 0;
    scroll_begin(gui, scroll, gui->window);
    TttRect area = centred(gui, width, fmaxf(scroll->content_height - 2 * GAP, HEADING_HEIGHT));
    area.y = fmaxf(area.y, GAP) - scroll->offset;
    Page page = draw_page(gui, area, heading);
    page.body.y = area.y + HEADING_HEIGHT + MARGIN - SMALL_GAP;
    page.body.height = ENDLESS;
    page.scroll = scroll;
    return page;
}

void page_end(Gui *gui, const Page *page) {
    Scroll *scroll = page->scroll;
    const float height = page->body.y - page->top + MARGIN + 2 * GAP;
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
    return draw_page(gui, centred(gui, width, height), heading);
}

TttRect page_caption(Gui *gui, TttRect *body, const char *caption) {
    const TttRect row = cut_top(body, CAPTION_HEIGHT);
    label_draw(gui, row, caption, ink_bold(TYPE_CAPTION, gui->theme->muted));
    return row;
}
