/* The settings screen. */
#include <math.h>

#include "app.h"
#include "kit/controls.h"
#include "kit/label.h"
#include "kit/page.h"
#include "languages.h"

static const float SWITCH_WIDTH = 124;

/** Changes the language at once, and stores it. */
static void choose_language(TttUi *ui, int option) {
    ui->preferences.language = ttt_text("%s", LANGUAGES[option].code);
    ui->awaits_language = true;
    languages_follow(ui);
    app_remember(ui);
}

/** Lays out the choice of a language, each under its own name. */
static void flow_language(TttUi *ui, TttRect *column) {
    Pick pick = {.name = "language",
                 .title = _("Language"),
                 .chosen = languages_find(ui->preferences.language.text),
                 .choose = choose_language};
    for (int option = 0; option < LANGUAGE_COUNT; option++) {
        const char *name = LANGUAGES[option].name;
        pick.labels[pick.count++] = name != NULL ? name : _("System");
    }
    page_caption(&ui->gui, column, pick.title);
    pick_show(ui, cut_top(column, CONTROL_HEIGHT), &pick);
    cut_top(column, gui_is_phone(&ui->gui) ? GAP : PADDING);
}

/** Lays out the theme and the size of text. Returns whether either changed. */
static bool flow_looks(Gui *gui, TttRect *column, Preferences *preferences) {
    const Choice themes = {.title = _("Theme"),
                           .count = TTT_THEME_COUNT,
                           .labels = {_("System"), _("Light"), _("Dark"), _("High contrast")}};
    const Choice sizes = {.title = _("Text size"),
                          .count = TEXT_SIZE_COUNT,
                          .labels = {_("Normal"), _("Large"), _("Largest")}};
    const bool has_new_theme = page_choice(gui, column, themes, &preferences->theme);
    return page_choice(gui, column, sizes, &preferences->text_size) || has_new_theme;
}

/** Lays a switch out beside its title. Returns whether `is_on` changed. */
static bool flow_switch(Gui *gui, TttRect *column, const char *title, bool *is_on) {
    const Ink ink = ink_bold(TYPE_CAPTION, gui->theme->muted);
    const float width = SWITCH_WIDTH * gui->text_scale;
    const float height = label_height(gui, title, column->width - width - GAP, ink);
    TttRect row = cut_top(column, fmaxf(height, CONTROL_HEIGHT));
    const TttRect place = rect_around(rect_centre(cut_right(&row, width)), width, CONTROL_HEIGHT);
    cut_right(&row, GAP);
    cut_top(column, gui_is_phone(gui) ? SMALL_GAP : GAP);
    label_draw(gui, row, title, ink);
    return switch_show(gui, place, title, is_on);
}

/** Lays out the switches. Returns whether one of the preferences changed. */
static bool flow_switches(Gui *gui, TttRect *column, Preferences *preferences) {
    bool has_changed = flow_switch(gui, column, _("Sound"), &preferences->has_sound);
    has_changed |= flow_switch(gui, column, _("Read aloud"), &preferences->has_speech);
    has_changed |= flow_switch(gui, column, _("Reduce motion"), &preferences->reduces_motion);
    if (gui->host.browser == NULL) {
        flow_switch(gui, column, _("Full screen"), &gui->frame.is_full_screen);
    }
    return has_changed;
}

/** Lays out the server's field. What is typed is stored, and Invite too refuses a wrong address. */
static bool flow_server(TttUi *ui, TttRect *column) {
    Gui *gui = &ui->gui;
    const TttText *typed = &ui->server.value;
    TttText words =
        ttt_text("%s", _("Leave it empty to invite on this network. We run no public server."));
    TttServer server = {0};
    const Field field = {.name = "server",
                         .prompt = _("Server"),
                         .is_wrong = typed->text[0] != '\0' &&
                                     !ttt_server_parse(typed->text, &server, &words)};
    const Ink ink = ink_bold(TYPE_CAPTION, gui->theme->muted);
    TttRect row = cut_top(column, CONTROL_HEIGHT);
    label_draw(gui, cut_left(&row, label_whole_width(gui, field.prompt, ink) + PADDING),
               field.prompt, ink);
    const Edit edit = field_show(gui, row, field, &ui->server);
    cut_top(column, SMALL_GAP);
    label_flow(gui, column, words.text,
               ink_plain(TYPE_CAPTION, field.is_wrong ? gui->theme->danger : gui->theme->muted));
    if (edit == EDIT_ACCEPTED && field.is_wrong) {
        app_refuse(ui, words.text);
    }
    ui->preferences.server = *typed;
    return edit == EDIT_CHANGED;
}

/** Deletes every game and setting, and the names on the setup screen with them. */
static void delete_everything(TttUi *ui) {
    // A server that is hosted here would go on writing its room.
    if (ui->situation.room.is_host) {
        app_drop_game(ui);
    }
    const bool is_deleted = ttt_store_delete_everything(ui->store);
    if (is_deleted) {
        // How the window looks and sounds stays as it is for this run: somebody may depend on it.
        ui->preferences.lineup = preferences_default().lineup;
        ui->preferences.known_games = 0;
        ui->preferences.knows_five = false;
        ui->preferences.server = (TttText){0};
        editor_set(&ui->server, "");
        ui->stored_preferences = ui->preferences;
        setup_prepare(ui, &(TttLaunch){0});
        app_drop_game(ui);
    }
    app_report_deletion(ui, is_deleted);
}

/** Lays out the button that deletes everything. */
static void flow_deletion(TttUi *ui, TttRect *column) {
    const Button erase = {.label = _("Delete all"), .style = BUTTON_DANGER};
    cut_top(column, gui_is_phone(&ui->gui) ? GAP : PADDING);
    if (button_show(&ui->gui, cut_top(column, CONTROL_HEIGHT), erase)) {
        confirm_ask(
            ui,
            _("Delete every game, score, solved puzzle, name and setting? This cannot be undone."),
            erase.label, delete_everything);
    }
}

/** Lays the screen out: in one column, or on a phone on its side in two. */
static void show(TttUi *ui) {
    Gui *gui = &ui->gui;
    const int count = gui_is_sideways(gui) ? 2 : 1;
    Page page =
        page_begin(gui, app_scroll(ui), _("Settings"), count > 1 ? WIDE_PAGE_WIDTH : FORM_WIDTH);
    TttRect columns[] = {rect_column(page.body, 0, count, MARGIN),
                         rect_column(page.body, 1, count, MARGIN)};
    flow_language(ui, &columns[0]);
    bool has_changed = flow_looks(gui, &columns[0], &ui->preferences);
    has_changed |= flow_switches(gui, &columns[count - 1], &ui->preferences);
    has_changed |= !app_is_in_browser(ui) && flow_server(ui, &columns[0]);
    flow_deletion(ui, &columns[count - 1]);
    if (has_changed) {
        app_remember(ui);
    }
    cut_top(&page.body, fmaxf(columns[0].y - GAP, columns[count - 1].y) - page.body.y);
    page_end(gui, &page);
    app_back_button(ui, page.corner);
}

/** Opens the screen over the present one. */
static void enter(TttUi *ui) {
    editor_set(&ui->server, ui->preferences.server.text);
    app_visit(ui, SCREEN_SETTINGS);
}

const ScreenView SETTINGS_VIEW = {.show = show, .enter = enter, .name = N_("Settings")};
