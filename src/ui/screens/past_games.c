/* The list of past games. */
#include "screens/past_games.h"

#include <time.h>

#include "app.h"
#include "board/board_view.h"
#include "board/scoreboard.h"
#include "kit/controls.h"
#include "kit/label.h"
#include "kit/page.h"
#include "ttt/core/game.h"
#include "ttt/core/reader.h"

enum { ACTION_COUNT = 4, LONGEST_DATE = 64 };

static const char LIST[] = "games";
static const float ROW_HEIGHT = 76;
static const float RESULT_SHARE = 0.3F;
static const float SCORES_WIDTH = 130;

/** Returns the name to filter by. */
static TttText filter_of(const PastGamesScreen *screen) {
    TttText typed = screen->filter.value;
    return ttt_text("%s", ttt_reader_trim(typed.text));
}

/** Counts the games again, and forgets the batch. */
static void refresh(TttUi *ui) {
    PastGamesScreen *screen = &ui->past_games;
    const TttText name = filter_of(screen);
    screen->count = ttt_store_count_games(ui->store, screen->game, name.text);
    screen->batch_count = 0;
    screen->store_version = ui->store_version;
}

/** Opens the screen over the present one. */
static void enter(TttUi *ui) {
    editor_set(&ui->past_games.filter, "");
    ui->past_games.game = TTT_ALL_GAMES;
    ui->past_games.list = (ListState){0};
    refresh(ui);
    app_visit(ui, SCREEN_PAST_GAMES);
}

/** Returns a game of the list, loading its batch if need be; NULL if it has gone. */
static const TttRecord *game_at(TttUi *ui, int index) {
    PastGamesScreen *screen = &ui->past_games;
    if (index >= screen->count) {
        return NULL;
    }
    if (index < screen->batch_start || index >= screen->batch_start + screen->batch_count) {
        screen->batch_start = ttt_clamp(index - PAST_GAMES_BATCH / 2, 0, index);
        screen->batch_count =
            ttt_store_list_games(ui->store, screen->game, filter_of(screen).text,
                                 screen->batch_start, screen->batch, PAST_GAMES_BATCH);
    }
    const int place = index - screen->batch_start;
    return place < screen->batch_count ? &screen->batch[place] : NULL;
}

/** Reads the list again after a move, and keeps the selection on its game, wherever that goes. */
static void follow_store(TttUi *ui) {
    PastGamesScreen *screen = &ui->past_games;
    ListState *list = &screen->list;
    const int before = list->selected;
    refresh(ui);
    game_at(ui, before);
    // Only the game on the board can go further than the batch reaches, and it goes to the top.
    list->selected = 0;
    for (int place = 0; place < screen->batch_count; place++) {
        if (screen->batch[place].id == screen->selected_id) {
            list->selected = screen->batch_start + place;
        }
    }
    list->scroll.offset +=
        list->scroll.offset > 0 ? (float)(list->selected - before) * ROW_HEIGHT : 0;
}

/** Returns a game's date and time where the player is. */
static TttText date_of(const TttRecord *game) {
    struct tm local = {0};
    char text[LONGEST_DATE] = "";
    if (game->date == 0 || !ttt_system_local_time(game->date, &local) ||
        strftime(text, sizeof text, "%Y-%m-%d %H:%M", &local) == 0) {
        return ttt_text("%s", _("No date"));
    }
    return ttt_text("%s", text);
}

/** Draws one game: its last position, players, date, rules and result. */
static TttText draw_game(Gui *gui, TttRect rect, int index, void *context) {
    const TttRecord *game = game_at(context, index);
    if (game == NULL) {
        return (TttText){0};
    }
    const TttText pairing = scoreboard_pairing(game);
    const TttText result = ttt_describe_result(game);
    const TttText details =
        ttt_text("%s · %s", date_of(game).text, ttt_rules_label(game->board.rules).text);
    const TttMark loser = ttt_ending_loser(ttt_record_ending(game));
    const TttColor color =
        loser != TTT_EMPTY ? gui->theme->mark_texts[ttt_mark_other(loser)] : gui->theme->muted;
    rect = rect_inset(rect, -SMALL_GAP, GAP);
    board_view_picture(gui, cut_left(&rect, rect.height), &game->board);
    rect = rect_inset(rect, GAP + SMALL_GAP, SMALL_GAP);
    label_draw(gui, cut_right(&rect, rect.width * RESULT_SHARE), result.text,
               ink_aligned(ink_bold(TYPE_CAPTION, color), ALIGN_RIGHT));
    label_draw(gui, rect_row(rect, 0, 2, 0), pairing.text, ink_bold(TYPE_BODY, gui->theme->text));
    label_draw(gui, rect_row(rect, 1, 2, 0), details.text,
               ink_plain(TYPE_SMALL, gui->theme->muted));
    return ttt_text("%s. %s. %s", pairing.text, result.text, details.text);
}

/** Clears the board, whose game is being deleted, and leaves the list over the setup screen. */
static void drop_game(TttUi *ui) {
    ttt_session_abandon(ui->session);
    app_show(ui, SCREEN_SETUP);
    app_visit(ui, SCREEN_PAST_GAMES);
}

/** Brings the screens up to date after a deletion, and says how it went. */
static void finish_deletion(TttUi *ui, bool is_deleted) {
    ui->store_version++;
    refresh(ui);
    if (is_deleted) {
        app_tell(ui, _("Deleted."));
    } else {
        app_warn(ui, _("Nothing was deleted, because the database cannot be written."));
    }
}

/** Deletes the game that was chosen. */
static void delete_game(TttUi *ui) {
    const bool is_deleted = ttt_store_delete_game(ui->store, ui->past_games.selected_id);
    if (is_deleted && ttt_session_own_game(ui->session)->id == ui->past_games.selected_id) {
        drop_game(ui);
    }
    finish_deletion(ui, is_deleted);
}

/** Deletes every game and setting, and the names on the setup screen with them. */
static void delete_everything(TttUi *ui) {
    const bool is_deleted = ttt_store_delete_everything(ui->store);
    if (is_deleted) {
        // How the window looks and sounds stays as it is for this run: somebody may depend on it.
        ui->preferences.lineup = preferences_default().lineup;
        ui->preferences.known_games = 0;
        ui->preferences.knows_five = false;
        ui->stored_preferences = ui->preferences;
        setup_prepare(ui, &(TttLaunch){0});
        drop_game(ui);
    }
    finish_deletion(ui, is_deleted);
}

/** Lays out what can be done with the selected game. */
static void show_actions(TttUi *ui, TttRect row, const TttRecord *game, bool is_activated) {
    Gui *gui = &ui->gui;
    const bool lacks_game = game == NULL;
    const bool is_over = game != NULL && ttt_record_status(game) != TTT_PLAYING;
    // TRANSLATORS: a button; the verb.
    const Button review = {.label = _("Review"), .is_gone = lacks_game};
    const Button open = {
        .name = "open", .label = is_over ? _("Open") : _("Play on"), .is_gone = lacks_game};
    const Button erase = {.label = _("Delete"), .style = BUTTON_DANGER, .is_gone = lacks_game};
    const Button erase_all = {.label = _("Delete all"), .style = BUTTON_DANGER};
    const bool reviews = button_show(gui, rect_column(row, 0, ACTION_COUNT, GAP), review) ||
                         (is_activated && is_over);
    const bool opens =
        button_show(gui, rect_column(row, 1, ACTION_COUNT, GAP), open) || is_activated;
    const bool is_other = game != NULL && game->id != ttt_session_game(ui->session)->id;
    if (game != NULL && (reviews || opens)) {
        ttt_session_load(ui->session, game, NULL);
        app_ask_board(ui, SCREEN_PLAY);
    }
    if (game != NULL && reviews) {
        // To look at another unfinished game is not to play it, so the computer waits.
        if (is_other && ttt_session_situation(ui->session).phase == TTT_PHASE_THINKING) {
            ttt_session_do(ui->session, (TttCommand){.kind = TTT_DO_PAUSE}, NULL);
        }
        app_ask(ui, SCREEN_STUDY);
    }
    if (button_show(gui, rect_column(row, 2, ACTION_COUNT, GAP), erase) && game != NULL) {
        const TttText question =
            ttt_text(_("Delete the game %s? Its result leaves the scores too."),
                     scoreboard_pairing(game).text);
        confirm_ask(ui, question.text, erase.label, delete_game);
    }
    if (button_show(gui, rect_column(row, 3, ACTION_COUNT, GAP), erase_all)) {
        confirm_ask(ui, _("Delete every game, score, name and setting? This cannot be undone."),
                    erase_all.label, delete_everything);
    }
}

/** Lays out the filter, and the way to the scores beside it. */
static void show_filter(TttUi *ui, TttRect row) {
    Gui *gui = &ui->gui;
    const TttRect button = cut_right(&row, SCORES_WIDTH);
    cut_right(&row, GAP);
    const Edit edit = field_show(gui, row, (Field){.name = "filter", .prompt = _("Find a player")},
                                 &ui->past_games.filter);
    if (edit == EDIT_CHANGED) {
        ui->past_games.list = (ListState){0};
        refresh(ui);
    }
    if (edit == EDIT_ACCEPTED ||
        (gui_has_focus(gui, "filter") && gui_take_key(gui, TTT_KEY_DOWN))) {
        gui_focus(gui, LIST);
    }
    if (button_show(gui, button, (Button){.label = _("Scores")})) {
        app_ask(ui, SCREEN_SCORES);
    }
}

/** Lays the screen out. */
static void show(TttUi *ui) {
    Gui *gui = &ui->gui;
    PastGamesScreen *screen = &ui->past_games;
    if (screen->store_version != ui->store_version) {
        follow_store(ui);
    }
    Page page = page_fill(gui, _("Past games"), WIDE_PAGE_WIDTH);
    show_filter(ui, cut_top(&page.body, CONTROL_HEIGHT));
    cut_top(&page.body, GAP);
    const TttRect games = cut_top(&page.body, CONTROL_HEIGHT);
    if (pick_show_game(gui, games, &screen->game)) {
        screen->list = (ListState){0};
        refresh(ui);
    }
    const TttRect actions = cut_bottom(&page.body, CONTROL_HEIGHT);
    const List list = {.name = LIST,
                       .empty_text = editor_is_empty(&screen->filter)
                                         ? _("No games yet.")
                                         : _("Nobody of that name has played."),
                       .count = screen->count,
                       .row_height = ROW_HEIGHT,
                       .context = ui,
                       .draw_row = draw_game};
    const ListEvent event = list_show(gui, rect_inset(page.body, 0, PADDING), &list, &screen->list);
    const TttRecord *game = game_at(ui, screen->list.selected);
    screen->selected_id = game != NULL ? game->id : 0;
    show_actions(ui, actions, game, event == LIST_ACTIVATED);
    app_back_button(ui, page.corner);
}

const ScreenView PAST_GAMES_VIEW = {.show = show, .enter = enter, .name = N_("Past games")};
