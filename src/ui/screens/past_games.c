/* The list of past games. */
#include "screens/past_games.h"

#include <string.h>
#include <time.h>

#include "app.h"
#include "board/board_view.h"
#include "board/presets.h"
#include "board/scoreboard.h"
#include "kit/draw.h"
#include "kit/label.h"
#include "kit/page.h"
#include "screens/game_filter.h"
#include "screens/list_layout.h"
#include "ttt/core/reader.h"

/** What can be done with the selected game. */
enum { ACTION_REVIEW, ACTION_OPEN, ACTION_DELETE, ACTION_COUNT };

/** On a phone a game takes a line for each player, one for its result, and one for the rest. */
enum { PHONE_LINES = 4 };

enum { LONGEST_DATE = 64 };

static const char LIST[] = "games";
static const char FIELD[] = "filter";
static const float ROW_HEIGHT = 76;
static const float LINE_HEIGHT = 20;
static const float MARK_SIZE = 12;
static const float RESULT_SHARE = 0.3F;
static const float SCORES_WIDTH = 130;

/** Tells whether a game's players and its result are too wide to stand side by side. */
static bool has_narrow_rows(const Gui *gui) {
    return gui_is_phone(gui) || gui->window.width < WIDE_PAGE_WIDTH;
}

/** Returns the height of one game in the list. */
static float row_height(const Gui *gui) {
    return has_narrow_rows(gui) ? (float)PHONE_LINES * LINE_HEIGHT * gui->text_scale + 2 * GAP
                                : ROW_HEIGHT;
}

/** Tells whether the computer's name, as people read it, starts with what was typed. */
static bool means_computer(const char *typed) {
    const TttPlayer computer = ttt_player_computer(TTT_BEST);
    const TttName key = ttt_name_fold(typed);
    return key.text[0] != '\0' &&
           strncmp(ttt_name_fold(ttt_player_name(&computer)).text, key.text, strlen(key.text)) == 0;
}

/** Counts the games again, and forgets the batch. A name that is nobody's may be the computer's. */
static void refresh(TttUi *ui) {
    PastGamesScreen *screen = &ui->past_games;
    const int game = game_filter_game(screen->game);
    TttText typed = screen->filter.value;
    screen->player = ttt_text("%s", ttt_reader_trim(typed.text));
    screen->count = ttt_store_count_games(ui->store, game, screen->player.text);
    if (screen->count == 0 && means_computer(screen->player.text)) {
        screen->player = ttt_text("%s", TTT_COMPUTER_NAME);
        screen->count = ttt_store_count_games(ui->store, game, screen->player.text);
    }
    screen->has_games =
        screen->count > 0 || ttt_store_count_games(ui->store, TTT_ALL_GAMES, "") > 0;
    screen->batch_count = 0;
    screen->store_version = ui->store_version;
}

/** Lists the games of one of the game filter's options, from the top. */
static void choose_game(TttUi *ui, int option) {
    ui->past_games.game = option;
    ui->past_games.list = (ListState){0};
    refresh(ui);
}

/** Opens the screen over the present one. */
static void enter(TttUi *ui) {
    editor_set(&ui->past_games.filter, "");
    choose_game(ui, GAME_FILTER_ALL);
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
            ttt_store_list_games(ui->store, game_filter_game(screen->game), screen->player.text,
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
        list->scroll.offset > 0 ? (float)(list->selected - before) * row_height(&ui->gui) : 0;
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

/** Returns the ink for a game's result: the winner's colour, if it has a winner. */
static Ink result_ink(const Gui *gui, const TttRecord *game) {
    const TttMark loser = ttt_ending_loser(ttt_record_ending(game));
    return ink_bold(TYPE_CAPTION, loser != TTT_EMPTY ? gui->theme->mark_texts[ttt_mark_other(loser)]
                                                     : gui->theme->muted);
}

/** Draws a game on two lines, between its last position and its result. */
static void draw_wide_game(Gui *gui, TttRect rect, const TttRecord *game, const char *result,
                           const char *details) {
    board_view_picture(gui, cut_left(&rect, rect.height), &game->board);
    rect = rect_inset(rect, TIGHT_MARGIN, SMALL_GAP);
    label_draw(gui, cut_right(&rect, rect.width * RESULT_SHARE), result,
               ink_aligned(result_ink(gui, game), ALIGN_RIGHT));
    label_draw(gui, rect_row(rect, 0, 2, 0), scoreboard_pairing(game).text,
               ink_bold(TYPE_BODY, gui->theme->text));
    label_draw(gui, rect_row(rect, 1, 2, 0), details, ink_plain(TYPE_CAPTION, gui->theme->muted));
}

/** Draws a game on a phone: its players and its result beside its last position, over the rest. */
static void draw_narrow_game(Gui *gui, TttRect rect, const TttRecord *game, const char *result,
                             const char *details) {
    const float line = rect.height / (float)PHONE_LINES;
    label_draw(gui, cut_bottom(&rect, line), details, ink_plain(TYPE_CAPTION, gui->theme->muted));
    board_view_picture(gui, rect_inset(cut_left(&rect, ROW_HEIGHT - MARGIN), 0, STROKE),
                       &game->board);
    cut_left(&rect, TIGHT_MARGIN);
    for (TttMark mark = TTT_X; mark <= TTT_O; mark++) {
        TttRect row = cut_top(&rect, line);
        draw_mark(gui, rect_centre(cut_left(&row, MARK_SIZE)), MARK_SIZE, mark);
        cut_left(&row, GAP);
        label_draw(gui, row, ttt_describe_player(&game->players[mark]).text,
                   ink_bold(TYPE_CAPTION, gui->theme->text));
    }
    label_draw(gui, rect, result, result_ink(gui, game));
}

/** Tells whether a game is still being played on two devices. */
static bool is_live(const TttUi *ui, const TttRecord *game) {
    return ttt_record_status(game) == TTT_PLAYING && online_is_in_room(ui, game);
}

/** Draws one game: its last position, players, result, name and date. */
static TttText draw_game(Gui *gui, TttRect rect, int index, void *context) {
    const TttRecord *game = game_at(context, index);
    if (game == NULL) {
        return (TttText){0};
    }
    const int selected = ((const TttUi *)context)->past_games.list.selected;
    // The selected game has a frame of its own.
    if (index > 0 && index != selected && index != selected + 1) {
        draw_box(gui, (TttRect){rect.x, rect.y, rect.width, HAIRLINE}, 0, gui->theme->control);
    }
    const TttText details =
        ttt_text("%s · %s", preset_name(game->board.rules).text, date_of(game).text);
    const TttText result =
        is_live(context, game) ? ttt_text("%s", _("On two devices")) : ttt_describe_result(game);
    (has_narrow_rows(gui) ? draw_narrow_game : draw_wide_game)(
        gui, rect_inset(rect, -SMALL_GAP, GAP), game, result.text, details.text);
    return ttt_text("%s. %s. %s", scoreboard_pairing(game).text, result.text, details.text);
}

/** Deletes the game that was chosen. */
static void delete_game(TttUi *ui) {
    const bool is_deleted = ttt_store_delete_game(ui->store, ui->past_games.selected_id);
    if (is_deleted && ttt_session_own_game(ui->session)->id == ui->past_games.selected_id) {
        app_drop_game(ui);
    }
    app_report_deletion(ui, is_deleted);
    refresh(ui);
}

/** Puts a game on the board, and opens its study if it is to be reviewed. */
static void open_game(TttUi *ui, const TttRecord *game, bool reviews) {
    const bool is_other = game->id != ttt_session_game(ui->session)->id;
    // To load the game of the room that is open would only drop everybody's line.
    if (is_other || !app_has_room(ui) || ui->situation.room.stage == TTT_ROOM_FAILED) {
        ttt_session_load(ui->session, game, NULL);
    }
    app_ask_board(ui, SCREEN_PLAY);
    if (reviews) {
        // To look at another unfinished game is not to play it, so the computer waits.
        if (is_other && ttt_session_situation(ui->session).phase == TTT_PHASE_THINKING) {
            ttt_session_do(ui->session, (TttCommand){.kind = TTT_DO_PAUSE}, NULL);
        }
        app_ask(ui, SCREEN_LESSONS);
    }
}

/** Lays out what can be done with the selected game: in a row, or in a column beside the list. */
static void show_actions(TttUi *ui, TttRect room, const TttRecord *game) {
    Gui *gui = &ui->gui;
    const bool is_over = ttt_record_status(game) != TTT_PLAYING;
    const Button buttons[ACTION_COUNT] = {
        // TRANSLATORS: a button; the verb.
        [ACTION_REVIEW] = {.label = _("Review"), .is_gone = is_live(ui, game)},
        [ACTION_OPEN] = {.name = "open", .label = is_over ? _("Open") : _("Play on")},
        [ACTION_DELETE] = {.label = _("Delete"), .style = BUTTON_DANGER}};
    TttRect places[ACTION_COUNT] = {0};
    list_layout_place_buttons(gui, room, buttons, ACTION_COUNT, places);
    if (button_show(gui, places[ACTION_REVIEW], buttons[ACTION_REVIEW])) {
        open_game(ui, game, true);
    }
    if (button_show(gui, places[ACTION_OPEN], buttons[ACTION_OPEN])) {
        open_game(ui, game, false);
    }
    if (button_show(gui, places[ACTION_DELETE], buttons[ACTION_DELETE])) {
        const TttText question =
            ttt_text(is_live(ui, game) ? _("Delete the game %s? You lose your seat in it, and your "
                                           "friend is left waiting.")
                                       : _("Delete the game %s? Its result leaves the scores too."),
                     scoreboard_pairing(game).text);
        confirm_ask(ui, question.text, buttons[ACTION_DELETE].label, delete_game);
    }
}

/** Lays out the field that finds a player, and the way to the scores beside it if there is room. */
static void show_field(TttUi *ui, TttRect row) {
    Gui *gui = &ui->gui;
    const bool has_button = !gui_is_phone(gui);
    const TttRect button = cut_right(&row, has_button ? SCORES_WIDTH : 0);
    cut_right(&row, has_button ? GAP : 0);
    const Edit edit = field_show(gui, row, (Field){.name = FIELD, .prompt = _("Find a player")},
                                 &ui->past_games.filter);
    if (edit == EDIT_CHANGED) {
        choose_game(ui, ui->past_games.game);
    }
    if (edit == EDIT_ACCEPTED || (gui_has_focus(gui, FIELD) && gui_take_key(gui, TTT_KEY_DOWN))) {
        gui_focus(gui, LIST);
    }
    if (has_button && button_show(gui, button, (Button){.label = _("Scores")})) {
        app_ask(ui, SCREEN_SCORES);
    }
}

/** Lays out the two filters. They share a row in a window that is both low and narrow. */
static void show_filters(TttUi *ui, ListLayout *layout) {
    const int columns = gui_is_low(&ui->gui) && !layout->has_side ? 2 : 1;
    const TttRect row = list_layout_cut_top(layout);
    show_field(ui, rect_column(row, 0, columns, GAP));
    game_filter_show(ui, columns > 1 ? rect_column(row, 1, 2, GAP) : list_layout_cut_top(layout),
                     ui->past_games.game, choose_game);
}

/** Lays out the list, and the buttons for its selected game if it has one. */
static void show_games(TttUi *ui, ListLayout *layout) {
    PastGamesScreen *screen = &ui->past_games;
    const TttRect actions =
        screen->count > 0 ? list_layout_cut_buttons(layout, ACTION_COUNT) : (TttRect){0};
    const bool is_searched = screen->has_games && screen->player.text[0] != '\0';
    const List list = {.name = LIST,
                       .title = _("Past games"),
                       .empty_text =
                           is_searched ? _("Nobody of that name has played.") : _("No games yet."),
                       .count = screen->count,
                       .row_height = row_height(&ui->gui),
                       .context = ui,
                       .draw_row = draw_game};
    const ListEvent event = list_show(&ui->gui, layout->list, &list, &screen->list);
    const TttRecord *game = screen->count > 0 ? game_at(ui, screen->list.selected) : NULL;
    screen->selected_id = game != NULL ? game->id : 0;
    if (game != NULL && event == LIST_ACTIVATED) {
        open_game(ui, game, ttt_record_status(game) != TTT_PLAYING);
    } else if (game != NULL) {
        show_actions(ui, actions, game);
    }
}

/** Lays the screen out. Until there is a game, it has nothing to filter. */
static void show(TttUi *ui) {
    if (ui->past_games.store_version != ui->store_version) {
        follow_store(ui);
    }
    const Page page = page_fill(&ui->gui, _("Past games"), WIDE_PAGE_WIDTH);
    ListLayout layout = {.list = page.body};
    if (ui->past_games.has_games) {
        layout = list_layout_of(&ui->gui, page.body);
        show_filters(ui, &layout);
    }
    show_games(ui, &layout);
    app_back_button(ui, page.corner);
}

const ScreenView PAST_GAMES_VIEW = {.show = show, .enter = enter, .name = N_("Past games")};
