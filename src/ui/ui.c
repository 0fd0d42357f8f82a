/* The screens: they take plain input and yield a scene, and never touch a window. */
#include "ttt/ui/ui.h"

#include <stdlib.h>
#include <string.h>

#include "app.h"
#include "import_export.h"
#include "kit/draw.h"
#include "kit/label.h"
#include "kit/outline.h"
#include "languages.h"
#include "screens/play_actions.h"
#include "screens/play_clock.h"
#include "screens/study_forms.h"

enum { MOST_DRAWING_PASSES = 4, RESIZE_SETTLE_MS = 400 };

static const float TEXT_SCALES[TEXT_SIZE_COUNT] = {1, 1.15F, 1.3F};

static const ScreenView *const SCREENS[SCREEN_COUNT] = {
    [SCREEN_SPLASH] = &SPLASH_VIEW,
    [SCREEN_SETUP] = &SETUP_VIEW,
    [SCREEN_MORE] = &MORE_VIEW,
    [SCREEN_INVITE] = &INVITE_VIEW,
    [SCREEN_JOIN] = &JOIN_VIEW,
    [SCREEN_PLAY] = &PLAY_VIEW,
    [SCREEN_LESSONS] = &LESSONS_VIEW,
    [SCREEN_STUDY] = &STUDY_VIEW,
    [SCREEN_PRACTICE] = &PRACTICE_VIEW,
    [SCREEN_PUZZLES] = &PUZZLES_VIEW,
    [SCREEN_PAST_GAMES] = &PAST_GAMES_VIEW,
    [SCREEN_SCORES] = &SCORES_VIEW,
    [SCREEN_OPTIONS] = &OPTIONS_VIEW,
    [SCREEN_SOLVED] = &SOLVED_VIEW,
    [SCREEN_CALENDAR] = &CALENDAR_VIEW,
    [SCREEN_PROGRESS] = &PROGRESS_VIEW,
    [SCREEN_PICK] = &PICK_VIEW,
    [SCREEN_MENU] = &MENU_VIEW,
    [SCREEN_SETTINGS] = &SETTINGS_VIEW,
    [SCREEN_HELP] = &HELP_VIEW,
    [SCREEN_OPEN] = &OPEN_VIEW,
    [SCREEN_SAVE] = &SAVE_VIEW,
    [SCREEN_BACKUP] = &BACKUP_VIEW,
    [SCREEN_PASTE] = &PASTE_VIEW,
    [SCREEN_CONFIRM] = &CONFIRM_VIEW,
};

/** Opens the screens that were asked for, in order. The splash never stays behind one. */
static void open_requested(TttUi *ui) {
    if (ui->request_count > 0) {
        ttt_session_settle(ui->session);
    }
    if (ui->request_count > 0 && app_screen(ui) == SCREEN_SPLASH) {
        app_show(ui, SCREEN_SETUP);
    }
    for (int index = 0; index < ui->request_count; index++) {
        const Screen screen = ui->requests[index];
        if (SCREENS[screen]->enter != NULL) {
            SCREENS[screen]->enter(ui);
        } else {
            app_visit(ui, screen);
        }
    }
    ui->request_count = 0;
}

/** Brings the screens up to date with the session, and with what they have asked for. */
static void catch_up(TttUi *ui) {
    app_observe(ui);
    open_requested(ui);
    online_follow(ui);
    open_requested(ui);
    play_follow(ui);
    solved_watch(ui);
    open_requested(ui);
    lesson_pages_watch(ui);
    study_watch(ui);
    practice_watch(ui);
    ui->exercise_origin = app_has_exercise(ui) ? ui->exercise_origin : SCREEN_PLAY;
}

/** Lets the options override the settings, for this run only. */
static void apply_options(TttUi *ui, const TttLaunch *launch) {
    if (launch->has_theme) {
        ui->preferences.theme = (int)launch->theme;
    }
    ui->preferences.has_speech = ui->preferences.has_speech || launch->speak;
    ui->stored_preferences = ui->preferences;
}

/** Opens the first screen: the board if the options leave nothing to ask, else the splash. */
static void open_first_screen(TttUi *ui, const TttLaunch *launch) {
    setup_prepare(ui, launch);
    ui->online = (Online){.venue = launch->venue, .invites = launch->invites};
    if (launch->joins) {
        online_open(ui, &launch->invitation, launch->name.text);
    } else if (launch->invites && launch->name.text[0] != '\0') {
        online_invite(ui, launch->name.text);
    } else if (launch->invites) {
        app_ask(ui, SCREEN_JOIN);
    } else if (ttt_session_launch(ui->session, launch)) {
        app_ask_board(ui, SCREEN_PLAY);
    } else if (launch->is_note_trouble) {
        app_ask(ui, SCREEN_SETUP);
    }
    catch_up(ui);
    if (launch->note != NULL) {
        app_tell(ui, launch->note);
        ui->notice.is_trouble = launch->is_note_trouble;
    }
}

TttUi *ttt_ui_create(const TttLaunch *launch, const TttHost *host) {
    TttUi *ui = calloc(1, sizeof *ui);
    const TttSessionConfig config = {.limits = launch->limits,
                                     .store = launch->store,
                                     .network = launch->network,
                                     .is_paced = true,
                                     .paints_first = host->browser != NULL,
                                     .wake = host->wake,
                                     .wake_context = host->context};
    TttSession *session = ui != NULL ? ttt_session_create(&config) : NULL;
    if (session == NULL) {
        free(ui);
        return NULL;
    }
    ui->session = session;
    ui->gui.host = *host;
    ui->store = launch->store;
    ui->context = launch->context;
    ui->preferences = preferences_load(launch->store);
    ui->remember_at_ms = TTT_NEVER;
    ui->gui.frame.is_maximized = ui->preferences.is_maximized;
    ui->gui.frame.is_full_screen = ui->preferences.is_full_screen;
    const char *language = getenv("LANGUAGE");
    ui->system_language = ttt_text("%s", language != NULL ? language : "");
    languages_apply(ui);
    apply_options(ui, launch);
    open_first_screen(ui, launch);
    return ui;
}

void ttt_ui_destroy(TttUi *ui) {
    if (ui == NULL) {
        return;
    }
    app_remember(ui);
    ttt_session_destroy(ui->session);
    scores_destroy(&ui->scores);
    folder_destroy(&ui->chooser.folder);
    ttt_scene_destroy(&ui->gui.frame.scene);
    ttt_system_set_language(ui->system_language.text);
    free(ui);
}

void ttt_ui_set_venue(TttUi *ui, const TttVenue *venue) {
    ui->online.venue = *venue;
}

TttWindowSize ttt_ui_remembered_size(const TttUi *ui) {
    return ui->preferences.window;
}

void ttt_ui_settle(TttUi *ui) {
    ttt_session_settle(ui->session);
}

/** Asks for a screen, or goes back from it if it is on top. */
static void toggle(TttUi *ui, Screen screen) {
    if (app_screen(ui) == screen) {
        app_back(ui);
    } else {
        app_ask(ui, screen);
    }
}

/** Goes back a form or a screen, or out of an exercise, or from the board to the setup. */
static void go_back(TttUi *ui) {
    if (app_screen(ui) == SCREEN_STUDY && app_has_form(ui)) {
        study_forms_keep(ui);
        study_forms_cancel(ui);
    } else if (ui->depth > 0) {
        app_back(ui);
    } else if (app_has_board(ui) || app_is_inviting(ui)) {
        (app_has_exercise(ui) ? play_leave : app_leave_board)(ui);
    }
}

/** Stores what is in a form, because the page is being left. It may yet be shown again. */
static void keep_draft(TttUi *ui) {
    if (app_has_form(ui)) {
        study_forms_keep(ui);
    }
}

/** Takes the inputs that mean the same on every screen. */
static void take_shortcuts(TttUi *ui) {
    Gui *gui = &ui->gui;
    const TttInput *input = gui->input;
    if (gui_take(gui, TTT_INPUT_CLOSE) != NULL ||
        (!app_is_in_browser(ui) && gui_take_shortcut(gui, 'q'))) {
        (app_is_in_browser(ui) ? keep_draft : app_quit)(ui);
    } else if (gui_take(gui, TTT_INPUT_BACK) != NULL) {
        go_back(ui);
    } else if (gui_take(gui, TTT_INPUT_STORED) != NULL) {
        ui->store_version++;
    } else if (gui_take(gui, TTT_INPUT_DROP) != NULL) {
        import_file(ui, input->text);
    } else if (gui_take_key(gui, TTT_KEY_F11)) {
        gui->frame.is_full_screen = !gui->frame.is_full_screen;
    } else if (gui_take_key(gui, TTT_KEY_F1)) {
        toggle(ui, SCREEN_HELP);
    } else if (gui_take_key(gui, TTT_KEY_F10)) {
        toggle(ui, SCREEN_MENU);
    } else if (gui_take_shortcut(gui, 'n')) {
        app_ask(ui, SCREEN_SETUP);
    } else if (gui_take_shortcut(gui, 'o')) {
        app_ask(ui, SCREEN_OPEN);
    } else if (gui_take_shortcut(gui, 's')) {
        app_ask(ui, SCREEN_SAVE);
    } else if (gui_take_shortcut(gui, 'p')) {
        app_toggle_pause(ui);
    }
}

/** Tells whether an input is only the echo of the one before, and would act twice. */
static bool is_echo(const TttUi *ui, const TttInput *input) {
    const bool is_second_click = input->kind == TTT_INPUT_POINTER_DOWN && input->clicks > 1;
    const bool is_held_enter = input->is_repeat && input->key == TTT_KEY_ENTER;
    const bool is_space = input->kind == TTT_INPUT_TEXT && strcmp(input->text, " ") == 0;
    return (is_second_click && ui->has_just_arrived) || is_held_enter ||
           (is_space && ui->skips_space);
}

/** Tells whether an input could play a move, and was aimed at the board that was there before. */
static bool is_late(const TttUi *ui, const TttInput *input) {
    return ui->gui.now_ms < ui->deaf_until_ms &&
           (input->kind == TTT_INPUT_POINTER_DOWN || input->kind == TTT_INPUT_KEY ||
            input->kind == TTT_INPUT_TEXT);
}

/** Lets the session do what is due, and follows it. Returns when more is due. */
static int64_t advance(TttUi *ui) {
    const int64_t due_ms = ttt_session_advance(ui->session, ui->gui.now_ms);
    // Any screen but the board's may list the game that the computer has just moved in.
    if (app_screen(ui) != SCREEN_PLAY) {
        ttt_ui_settle(ui);
    }
    catch_up(ui);
    return due_ms;
}

/** Does that, and from then on holds the clock if the board is out of sight. */
static void keep_time(TttUi *ui) {
    int64_t due_ms = advance(ui);
    const bool is_hidden = app_screen(ui) != SCREEN_PLAY || !ui->viewport.is_visible;
    if (is_hidden != ui->holds_clock) {
        ui->holds_clock = is_hidden;
        ttt_session_hold_clock(ui->session, is_hidden);
        due_ms = ui->situation.clock.is_on ? advance(ui) : due_ms;
    }
    gui_update_at(&ui->gui, due_ms);
    play_clock_follow(ui);
}

/** Offers the input to the top screen, and then to the screen that it hands it on to. */
static void offer_input(TttUi *ui) {
    const TttInput *input = ui->gui.input;
    const Screen first = app_screen(ui);
    SCREENS[first]->show(ui);
    if (ui->hands_on) {
        ui->hands_on = false;
        catch_up(ui);
        if (app_screen(ui) != first) {
            gui_begin(&ui->gui, input);
            SCREENS[app_screen(ui)]->show(ui);
        }
    }
}

bool ttt_ui_handle(TttUi *ui, const TttInput *input, int64_t now_ms) {
    Gui *gui = &ui->gui;
    const bool is_press = input->kind == TTT_INPUT_POINTER_DOWN;
    gui->now_ms = now_ms;
    gui_track(gui, input);
    if (input->kind != TTT_INPUT_POINTER_UP && input->kind != TTT_INPUT_POINTER_LEAVE &&
        input->kind != TTT_INPUT_POINTER_MOVE) {
        ttt_ui_settle(ui);
    }
    // A command counts as given when time last advanced, which only a clock or a room minds.
    if (input->kind != TTT_INPUT_POINTER_MOVE && (ui->situation.clock.is_on || app_has_room(ui))) {
        advance(ui);
    }
    if (is_echo(ui, input) || is_late(ui, input)) {
        ui->skips_space = false;
        return true;
    }
    if (is_press || input->kind == TTT_INPUT_KEY || input->kind == TTT_INPUT_TEXT ||
        input->kind == TTT_INPUT_BACK) {
        ui->notice.is_expiring = true;
        ui->gui.speech.may_interrupt = true;
    }
    ui->has_just_arrived = ui->has_just_arrived && !is_press;
    gui_begin(gui, input);
    take_shortcuts(ui);
    if (ui->request_count == 0) {
        offer_input(ui);
    }
    if (gui_take_key(gui, TTT_KEY_ESCAPE)) {
        app_back(ui);
    }
    catch_up(ui);
    ui->notice = ui->notice.is_expiring ? (Notice){0} : ui->notice;
    ui->skips_space = input->key == TTT_KEY_SPACE && gui->input == NULL;
    gui_end(gui);
    return gui->input == NULL;
}

/**
 * Follows what the person or the desktop does to the window, and stores it once it has settled.
 * The size counts only then, because it may change before the window is said to be maximised.
 */
static void follow_window(TttUi *ui, TttViewport viewport) {
    TttFrame *frame = &ui->gui.frame;
    Preferences *preferences = &ui->preferences;
    const TttViewport last = ui->viewport;
    ui->viewport = viewport;
    if (viewport.is_full_screen != last.is_full_screen) {
        frame->is_full_screen = viewport.is_full_screen;
    }
    // Some desktops say that a full screen is not maximised, and others that it is.
    const bool is_covering = frame->is_full_screen || viewport.is_full_screen;
    if (viewport.is_maximized != last.is_maximized && !is_covering && viewport.is_visible) {
        frame->is_maximized = viewport.is_maximized;
    }
    const bool is_resized =
        last.width > 0 && (viewport.width != last.width || viewport.height != last.height);
    // A new layout, as when a phone is turned, may put the focus out of sight.
    ui->gui.focus.needs_reveal = ui->gui.focus.needs_reveal || is_resized;
    if (app_is_in_browser(ui)) {
        return;
    }
    if (is_resized || frame->is_maximized != preferences->is_maximized ||
        frame->is_full_screen != preferences->is_full_screen) {
        preferences->is_maximized = frame->is_maximized;
        preferences->is_full_screen = frame->is_full_screen;
        ui->remember_at_ms = ui->gui.now_ms + RESIZE_SETTLE_MS;
    }
    if (ui->remember_at_ms <= ui->gui.now_ms) {
        app_remember(ui);
    }
    gui_update_at(&ui->gui, ui->remember_at_ms);
}

/** Sets the kit's scale, theme and motion from the viewport and the settings. */
static void apply_settings(TttUi *ui, TttViewport viewport) {
    const Preferences *preferences = &ui->preferences;
    gui_fit(&ui->gui, viewport);
    ui->gui.theme = theme_for((TttThemeChoice)preferences->theme, viewport.prefers_dark);
    ui->gui.text_scale = TEXT_SCALES[preferences->text_size];
    ui->gui.is_still =
        preferences->reduces_motion || viewport.prefers_still || !viewport.is_visible;
    ui->gui.speech.is_on = preferences->has_speech;
}

/** Draws the notice, if there is one, as a banner near the top. */
static void draw_notice(Gui *gui, const Notice *notice) {
    if (notice->message.text[0] == '\0') {
        return;
    }
    const Ink ink = ink_aligned(ink_plain(TYPE_BODY, gui->theme->text), ALIGN_CENTRE);
    const char *text = notice->message.text;
    const float width = gui->window.width - 2 * MARGIN;
    const float height =
        clamp(label_height(gui, text, width, ink), HEADING_HEIGHT, gui->window.height / 3);
    // On a phone it would cover Back, which there is no other way to find.
    const float top = gui_is_phone(gui) ? HEADING_HEIGHT + MARGIN : MARGIN;
    const TttRect inner = {MARGIN, top, width, height};
    const TttRect card = rect_inset(inner, -PADDING, -PADDING);
    draw_box(gui, card, RADIUS, gui->theme->card);
    draw_frame(gui, card, RADIUS, STROKE,
               notice->is_trouble ? gui->theme->danger : gui->theme->good);
    label_draw(gui, inner, text, ink);
}

/** Draws the top screen, again if need be: a page learns its height only by being laid out. */
static void draw_screen(TttUi *ui) {
    Gui *gui = &ui->gui;
    gui->is_stale = true;
    for (int pass = 0; pass < MOST_DRAWING_PASSES && gui->is_stale; pass++) {
        gui_begin(gui, NULL);
        SCREENS[app_screen(ui)]->show(ui);
        if (!SCREENS[app_screen(ui)]->shows_notices) {
            draw_notice(gui, &ui->notice);
        }
        gui_end(gui);
    }
    outline_finish(gui);
}

/** Says where things stand, for the title and speech. */
static TttText describe(const TttUi *ui) {
    const ScreenView *view = SCREENS[app_screen(ui)];
    const char *name = view->name != NULL ? _(view->name) : "";
    return view->status != NULL ? view->status(ui) : ttt_text("%s", name);
}

const TttFrame *ttt_ui_update(TttUi *ui, TttViewport viewport, int64_t now_ms) {
    Gui *gui = &ui->gui;
    gui->now_ms = now_ms;
    gui->frame.next_update_ms = TTT_NEVER;
    languages_follow(ui);
    apply_settings(ui, viewport);
    follow_window(ui, viewport);
    keep_time(ui);
    if (SCREENS[app_screen(ui)]->advance != NULL) {
        SCREENS[app_screen(ui)]->advance(ui);
    }
    TttText trouble = {0};
    if (app_screen(ui) != SCREEN_SPLASH && ttt_store_take_notice(ui->store, &trouble)) {
        app_warn(ui, trouble.text);
    }
    draw_screen(ui);
    gui->frame.depth =
        ui->depth + (app_has_board(ui) || app_is_inviting(ui) ? 1 : 0) + (app_has_form(ui) ? 1 : 0);
    const TttText status = describe(ui);
    gui->frame.title =
        ttt_text("%s%sTic-Tac-Toe", status.text, status.text[0] != '\0' ? " - " : "");
    if (ui->notice.is_unspoken) {
        gui_say(gui, ui->notice.message.text);
        ui->notice.is_unspoken = false;
    }
    gui_narrate(gui, status.text);
    return &gui->frame;
}
