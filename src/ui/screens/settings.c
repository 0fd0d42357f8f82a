/* The settings screen. */
#include "app.h"
#include "kit/controls.h"
#include "kit/page.h"

/** Lays the screen out. */
static void show(TttUi *ui) {
    Gui *gui = &ui->gui;
    Preferences *preferences = &ui->preferences;
    const Choice themes = {.title = _("Theme"),
                           .count = TTT_THEME_COUNT,
                           .labels = {_("System"), _("Light"), _("Dark"), _("High contrast")}};
    const Choice sizes = {.title = _("Text size"),
                          .count = TEXT_SIZE_COUNT,
                          .labels = {_("Normal"), _("Large"), _("Largest")}};
    Page page = page_begin(gui, app_scroll(ui), _("Settings"), FORM_WIDTH);
    bool has_changed = page_choice(gui, &page.body, themes, &preferences->theme);
    has_changed |= page_choice(gui, &page.body, sizes, &preferences->text_size);
    const TttRect heard = cut_top(&page.body, CAPTION_HEIGHT + CONTROL_HEIGHT);
    cut_top(&page.body, PADDING);
    const TttRect seen = cut_top(&page.body, CAPTION_HEIGHT + CONTROL_HEIGHT);
    has_changed |=
        page_switch(gui, rect_column(heard, 0, 2, MARGIN), _("Sound"), &preferences->has_sound);
    has_changed |= page_switch(gui, rect_column(heard, 1, 2, MARGIN), _("Read aloud"),
                               &preferences->has_speech);
    has_changed |= page_switch(gui, rect_column(seen, 0, 2, MARGIN), _("Reduce motion"),
                               &preferences->reduces_motion);
    page_switch(gui, rect_column(seen, 1, 2, MARGIN), _("Full screen"), &gui->frame.is_full_screen);
    if (has_changed) {
        app_remember(ui);
    }
    page_end(gui, &page);
    app_back_button(ui, page.corner);
}

const ScreenView SETTINGS_VIEW = {.show = show, .name = N_("Settings")};
