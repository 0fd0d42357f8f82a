#include "screens/help.h"

#include <math.h>

#include "app.h"
#include "kit/label.h"
#include "kit/page.h"

static const float KEYS_SHARE = 0.36F;
static const float ARROW_STEP = 48;

/** The keys, and what they do. */
static const struct {
    const char *keys;
    const char *effect;
} KEYS[] = {
    {N_("b2 or 5, then Enter"), N_("Play that cell")},
    {N_("Arrows, then Enter"), N_("Move the cursor, and play its cell")},
    {N_("Tab, Shift+Tab"), N_("Go to the next or the previous control")},
    {N_("Ctrl+Z, Ctrl+Y"), N_("Undo and redo")},
    {N_("Ctrl+H"), N_("Get a hint")},
    {N_("Ctrl+E"), N_("Show or hide every move’s value")},
    {N_("Ctrl+R"), N_("Review the game")},
    {N_("← →, Page Up, Page Down"), N_("In a review, step by move or by mistake")},
    {N_("Ctrl+N"), N_("New game")},
    {N_("Ctrl+O, Ctrl+S"), N_("Open or save a game file")},
    {N_("Ctrl+C, Ctrl+V"), N_("Copy or paste the moves")},
    {N_("Esc, F10"), N_("Go back, or open the menu")},
    {N_("F11"), N_("Full screen")},
    {N_("Ctrl+Q"), N_("Quit")},
};

/** Draws one key beside its effect, and adds both to what is read aloud. */
static void draw_key(Gui *gui, TttRect *body, const char *keys, const char *effect) {
    const Ink bold = ink_bold(TYPE_CAPTION, gui->theme->text);
    const Ink plain = ink_plain(TYPE_CAPTION, gui->theme->text);
    const float left = body->width * KEYS_SHARE;
    TttRect row =
        cut_top(body, SMALL_GAP + fmaxf(label_height(gui, keys, left - GAP, bold),
                                        label_height(gui, effect, body->width - left, plain)));
    label_draw(gui, cut_left(&row, left - GAP), keys, bold);
    cut_left(&row, GAP);
    label_draw(gui, row, effect, plain);
    gui->news = ttt_text("%s %s: %s.", gui->news.text, keys, effect);
}

void help_show(TttUi *ui) {
    Gui *gui = &ui->gui;
    const char *rules = _("Take turns to put your mark in a free cell. X moves first. The first to "
                          "make a line wins: across, down or diagonally. A full board with no line "
                          "is a tie.");
    const char *lengths =
        _("On 3×3 a line is three marks. Other boards show their length above the "
          "board. A longer line wins too, unless it says “Exactly”.");
    app_scroll(ui)->offset += gui_take_key(gui, TTT_KEY_DOWN) ? ARROW_STEP : 0;
    app_scroll(ui)->offset -= gui_take_key(gui, TTT_KEY_UP) ? ARROW_STEP : 0;
    Page page = page_begin(gui, app_scroll(ui), _("Help"), WIDE_PAGE_WIDTH - CONTROL_HEIGHT);
    gui->news = ttt_text("%s %s", rules, lengths);
    page_caption(gui, &page.body, _("The rules"));
    label_flow(gui, &page.body, rules, ink_plain(TYPE_BODY, gui->theme->text));
    cut_top(&page.body, GAP);
    label_flow(gui, &page.body, lengths, ink_plain(TYPE_BODY, gui->theme->text));
    cut_top(&page.body, PADDING);
    page_caption(gui, &page.body, _("The keys"));
    for (int index = 0; index < TTT_COUNT(KEYS); index++) {
        draw_key(gui, &page.body, _(KEYS[index].keys), _(KEYS[index].effect));
    }
    app_back_button(ui, page.corner);
    page_end(gui, &page);
}
