/* The rules and the keys. */
#include <math.h>

#include "app.h"
#include "board/presets.h"
#include "kit/label.h"
#include "kit/page.h"

static const float KEYS_SHARE = 0.36F;
static const float ARROW_STEP = 48;
static const float PICTURE_SIZE = 132;

/** Where shortcuts use Command, the first hides the program, so only the second is named. */
static const char HINT_KEYS[] = "Ctrl+H";
static const char OTHER_HINT_KEYS[] = "Ctrl+I";

/** The keys, and what they do. */
static const struct {
    const char *keys;
    const char *effect;
} KEYS[] = {
    {N_("b2 or 5, then Enter"), N_("Play that cell")},
    {N_("Arrows, then Enter"), N_("Move the cursor, and play its cell")},
    {N_("Tab, Shift+Tab"), N_("Go to the next or the previous control")},
    {"Ctrl+Z, Ctrl+Y", N_("Undo and redo")},
    {HINT_KEYS, N_("Get a hint")},
    {"Ctrl+P", N_("Pause the computer, or let it play on")},
    {"Ctrl+K", N_("Say what the clocks show")},
    {"Ctrl+E", N_("Show or hide every move’s value")},
    {"Ctrl+R", N_("Review and analyse the game")},
    {N_("Enter, in a lesson"), N_("Find a better move, or go on to the next lesson")},
    {"← →  ↑ ↓", N_("In a review, step by move, or change side lines")},
    {N_("Page Up, Page Down"), N_("In a review, go from mistake to mistake")},
    {"Ctrl+N", N_("New game")},
    {"Ctrl+O, Ctrl+S", N_("Open or save a game file")},
    {"Ctrl+C, Ctrl+V", N_("Copy or paste a game")},
    {N_("Esc, F10"), N_("Go back, or open the menu")},
    {"F11", N_("Full screen")},
    {"Ctrl+Q", N_("Quit")},
};

/** Draws a key beside its effect. */
static void draw_key_beside(Gui *gui, TttRect *body, const char *keys, const char *effect) {
    const Ink bold = ink_bold(TYPE_CAPTION, gui->theme->text);
    const Ink plain = ink_plain(TYPE_CAPTION, gui->theme->text);
    const float left = body->width * KEYS_SHARE;
    TttRect row =
        cut_top(body, SMALL_GAP + fmaxf(label_height(gui, keys, left - GAP, bold),
                                        label_height(gui, effect, body->width - left, plain)));
    label_draw(gui, cut_left(&row, left - GAP), keys, bold);
    cut_left(&row, GAP);
    label_draw(gui, row, effect, plain);
}

/** Draws a key over its effect. */
static void draw_key_over(Gui *gui, TttRect *body, const char *keys, const char *effect) {
    cut_top(body, SMALL_GAP);
    label_flow(gui, body, keys, ink_bold(TYPE_CAPTION, gui->theme->text));
    label_flow(gui, body, effect, ink_plain(TYPE_CAPTION, gui->theme->muted));
    cut_top(body, SMALL_GAP);
}

/** Draws the keys, and adds them to what is read aloud. */
static void draw_keys(Gui *gui, TttRect *body) {
    page_section(gui, body, _("The keys"));
    for (int index = 0; index < TTT_COUNT(KEYS); index++) {
        if (!label_are_keys_ours(gui, KEYS[index].keys)) {
            continue;
        }
        const bool is_taken = KEYS[index].keys == HINT_KEYS && ttt_system_uses_command_key();
        const TttText keys = label_keys(is_taken ? OTHER_HINT_KEYS : _(KEYS[index].keys));
        const char *effect = _(KEYS[index].effect);
        (gui_is_narrow(gui) ? draw_key_over : draw_key_beside)(gui, body, keys.text, effect);
        gui->news = ttt_text("%s %s: %s.", gui->news.text, keys.text, effect);
    }
}

/** Draws the rules of the game on the board, or of the one that is chosen, with their picture. */
static void draw_rules(TttUi *ui, TttRect *body) {
    Gui *gui = &ui->gui;
    const bool is_choosing = !app_has_board(ui) || app_is_open(ui, SCREEN_SETUP);
    const TttRules rules =
        is_choosing ? ui->setup.lineup.rules : ttt_session_game(ui->session)->board.rules;
    const TttText text = ttt_describe_rules(rules);
    const Ink ink = ink_plain(TYPE_BODY, gui->theme->text);
    // TRANSLATORS: %s is a game's name.
    page_section(gui, body, ttt_text(_("The rules: %s"), preset_title(rules)).text);
    if (gui_is_narrow(gui)) {
        preset_draw_picture(gui, rect_inset(cut_top(body, PICTURE_SIZE + 2 * GAP), 0, GAP), rules);
        label_flow(gui, body, text.text, ink);
    } else {
        const float height = label_height(gui, text.text, body->width - PICTURE_SIZE - MARGIN, ink);
        TttRect row = cut_top(body, fmaxf(height, PICTURE_SIZE + PADDING));
        preset_draw_picture(gui, cut_left(&row, PICTURE_SIZE), rules);
        cut_left(&row, MARGIN);
        label_draw(gui, row, text.text, ink);
    }
    gui->news = text;
}

/** Lays the screen out. */
static void show(TttUi *ui) {
    Gui *gui = &ui->gui;
    app_scroll(ui)->offset += ARROW_STEP * (float)gui_take_step(gui, TTT_KEY_UP, TTT_KEY_DOWN);
    Page page = page_begin(gui, app_scroll(ui), _("Help"), WIDE_PAGE_WIDTH);
    draw_rules(ui, &page.body);
    cut_top(&page.body, GAP);
    draw_keys(gui, &page.body);
    page_end(gui, &page);
    app_back_button(ui, page.corner);
}

const ScreenView HELP_VIEW = {.show = show, .name = N_("Help")};
