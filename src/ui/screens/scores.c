/* The scores: every player's, and the selected one's against each opponent. */
#include "screens/scores.h"

#include <stdlib.h>
#include <string.h>

#include "app.h"
#include "kit/label.h"
#include "kit/page.h"
#include "ttt/core/growth.h"

enum { NUMBER_COLUMNS = 3 };

static const float ROW_HEIGHT = 38;
static const float NUMBERS_SHARE = 0.46F;

/** Adds a row to a table, if there is memory for it. */
static void add_row(void *context, const TttScore *score) {
    ScoreTable *table = context;
    TttScore *rows =
        ttt_growth_reserve(table->rows, &table->room, (size_t)table->count + 1, sizeof *rows);
    if (rows != NULL) {
        table->rows = rows;
        rows[table->count++] = *score;
    }
}

/** Empties a table, and keeps its memory. */
static void clear(ScoreTable *table, bool is_of_opponents) {
    *table =
        (ScoreTable){.rows = table->rows, .room = table->room, .is_of_opponents = is_of_opponents};
}

/** Returns the selected player. There must be one. */
static const TttPlayer *selected_player(const ScoresScreen *scores) {
    return &scores->players.rows[scores->players.list.selected].player;
}

/** Has the selected player's opponents loaded after the next frame. */
static void ask_for_opponents(ScoresScreen *scores) {
    clear(&scores->opponents, true);
    scores->frames_until_opponents = scores->players.count > 0 ? 2 : 0;
}

/** Loads the players' totals in the games that are chosen. */
static void load_players(TttUi *ui) {
    ScoresScreen *scores = &ui->scores;
    clear(&scores->players, false);
    scores->store_version = ui->store_version;

    ttt_store_visit_scores(ui->store, scores->game, NULL, add_row, &scores->players);
    ask_for_opponents(scores);
}

/** Opens the screen over the present one. */
static void enter(TttUi *ui) {
    ui->scores.game = TTT_ALL_GAMES;
    load_players(ui);
    app_visit(ui, SCREEN_SCORES);
    gui_focus(&ui->gui, "players");
}

/** Loads the totals again, and keeps the selection on its player. */
static void follow_store(TttUi *ui) {
    ScoreTable *players = &ui->scores.players;
    const TttName name = players->count > 0 ? selected_player(&ui->scores)->name : (TttName){0};
    const Scroll scroll = players->list.scroll;
    load_players(ui);
    players->list.scroll = scroll;
    for (int row = 0; row < players->count; row++) {
        if (strcmp(players->rows[row].player.name.text, name.text) == 0) {
            players->list.selected = row;
        }
    }
}

/** Follows new results, and loads the opponents one frame after their player has been shown. */
static void advance(TttUi *ui) {
    ScoresScreen *scores = &ui->scores;
    // The totals take long to add up, so they wait until the computer has stopped moving.
    if (scores->store_version != ui->store_version && ui->situation.phase != TTT_PHASE_THINKING) {
        follow_store(ui);
    }
    if (scores->frames_until_opponents == 1) {
        ttt_store_visit_scores(ui->store, scores->game, selected_player(scores), add_row,
                               &scores->opponents);
    }
    if (scores->frames_until_opponents > 0) {
        scores->frames_until_opponents--;
        gui_update_at(&ui->gui, ui->gui.now_ms);
    }
}

/** Draws a name and three columns beside it. */
static void draw_columns(Gui *gui, TttRect rect, const char *name, const char *const *columns,
                         Ink ink) {
    const TttRect numbers = cut_right(&rect, rect.width * NUMBERS_SHARE);
    label_draw(gui, rect, name, ink);
    for (int index = 0; index < NUMBER_COLUMNS; index++) {
        label_draw(gui, rect_column(numbers, index, NUMBER_COLUMNS, SMALL_GAP), columns[index],
                   ink_aligned(ink, ALIGN_RIGHT));
    }
}

/** Draws one score. */
static TttText draw_score(Gui *gui, TttRect rect, int index, void *context) {
    const ScoreTable *table = context;
    const TttScore *score = &table->rows[index];
    const TttText name = table->is_of_opponents ? ttt_describe_player(&score->opponent)
                                                : ttt_text("%s", ttt_player_name(&score->player));
    const TttText numbers[] = {ttt_text("%d", score->wins), ttt_text("%d", score->ties),
                               ttt_text("%d", score->losses)};
    const char *const columns[] = {numbers[0].text, numbers[1].text, numbers[2].text};
    draw_columns(gui, rect, name.text, columns, ink_plain(TYPE_BODY, gui->theme->text));
    // TRANSLATORS: read aloud; a name and its score.
    return ttt_text(_("%s. Wins: %d. Ties: %d. Losses: %d."), name.text, score->wins, score->ties,
                    score->losses);
}

/** Lays a table out under its headings. */
static ListEvent show_table(Gui *gui, TttRect room, const char *title, ScoreTable *table) {
    const char *const columns[] = {_("Wins"), _("Ties"), _("Losses")};
    const List list = {.name = table->is_of_opponents ? "opponents" : "players",
                       .empty_text =
                           table->is_of_opponents ? "" : _("No game has been finished yet."),
                       .count = table->count,
                       .row_height = ROW_HEIGHT,
                       .context = table,
                       .draw_row = draw_score};
    TttRect headings = rect_inset(cut_top(&room, CONTROL_HEIGHT), PADDING, SMALL_GAP);
    cut_right(&headings, (float)table->count * ROW_HEIGHT > room.height ? PADDING : 0);
    draw_columns(gui, headings, title, columns, ink_bold(TYPE_CAPTION, gui->theme->muted));
    return list_show(gui, room, &list, &table->list);
}

/** Lays the screen out. */
static void show(TttUi *ui) {
    Gui *gui = &ui->gui;
    ScoresScreen *scores = &ui->scores;
    Page page = page_fill(gui, _("Scores"), WIDE_PAGE_WIDTH);
    if (pick_show_game(gui, cut_top(&page.body, CONTROL_HEIGHT), &scores->game)) {
        load_players(ui);
    }
    cut_top(&page.body, GAP);
    const int parts = scores->players.count > 0 ? 2 : 1;
    if (show_table(gui, rect_row(page.body, 0, parts, PADDING), _("Player"), &scores->players) !=
        LIST_NOTHING) {
        ask_for_opponents(&ui->scores);
    }
    if (scores->players.count > 0) {
        // TRANSLATORS: a heading over one player's score against each opponent.
        const TttText title =
            ttt_text(_("%s, head to head"), ttt_player_name(selected_player(scores)));
        show_table(gui, rect_row(page.body, 1, parts, PADDING), title.text, &scores->opponents);
    }
    app_back_button(ui, page.corner);
}

void scores_destroy(ScoresScreen *scores) {
    free(scores->players.rows);
    free(scores->opponents.rows);
    *scores = (ScoresScreen){0};
}

const ScreenView SCORES_VIEW = {
    .show = show, .enter = enter, .advance = advance, .name = N_("Scores")};
