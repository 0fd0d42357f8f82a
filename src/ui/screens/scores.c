/* The scores: every player's, and the selected one's against each opponent. */
#include "screens/scores.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "app.h"
#include "kit/label.h"
#include "kit/page.h"
#include "screens/game_filter.h"
#include "screens/list_layout.h"
#include "ttt/core/growth.h"
#include "ttt/core/reader.h"

enum { NUMBER_COLUMNS = 3 };

static const float LEAST_NAME_WIDTH = 160;
static const float LETTER_COLUMN_WIDTH = 30;
static const float SIDEWAYS_PLAYERS_SHARE = 0.44F;

/** Adds a row to a table, if there is memory for it. */
static void add_row(void *context, const TttScore *score) {
    ScoreTable *table = context;
    TttScore *rows =
        ttt_growth_reserve(table->rows, &table->room, (size_t)table->count + 1, sizeof *rows);
    if (rows != NULL) {
        table->rows = rows;
        rows[table->count++] = *score;
        const int numbers[NUMBER_COLUMNS] = {score->wins, score->ties, score->losses};
        for (int index = 0; index < NUMBER_COLUMNS; index++) {
            table->largest = numbers[index] > table->largest ? numbers[index] : table->largest;
        }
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

/** Loads the players' totals in the games of one of the game filter's options. */
static void load_players(TttUi *ui, int game) {
    ScoresScreen *scores = &ui->scores;
    scores->game = game;
    clear(&scores->players, false);
    scores->store_version = ui->store_version;
    ttt_store_visit_scores(ui->store, game_filter_game(game), NULL, add_row, &scores->players);
    ask_for_opponents(scores);
}

/** Opens the screen over the present one. */
static void enter(TttUi *ui) {
    load_players(ui, GAME_FILTER_ALL);
    app_visit(ui, SCREEN_SCORES);
    gui_focus(&ui->gui, "players");
}

/** Loads the totals again, and keeps the selection on its player. */
static void follow_store(TttUi *ui) {
    ScoreTable *players = &ui->scores.players;
    const TttName name = players->count > 0 ? selected_player(&ui->scores)->name : (TttName){0};
    const Scroll scroll = players->list.scroll;
    load_players(ui, ui->scores.game);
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
        ttt_store_visit_scores(ui->store, game_filter_game(scores->game), selected_player(scores),
                               add_row, &scores->opponents);
    }
    if (scores->frames_until_opponents > 0) {
        scores->frames_until_opponents--;
        gui_update_at(&ui->gui, ui->gui.now_ms);
    }
}

/** Draws a name and three columns beside it. */
static void draw_columns(Gui *gui, TttRect rect, float width, const char *name,
                         const char *const *columns, Ink ink) {
    const TttRect numbers = cut_right(&rect, width * (float)NUMBER_COLUMNS);
    label_draw(gui, rect, name, ink);
    for (int index = 0; index < NUMBER_COLUMNS; index++) {
        label_draw(gui, rect_column(numbers, index, NUMBER_COLUMNS, 0), columns[index],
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
    draw_columns(gui, rect, table->column_width, name.text, columns,
                 ink_plain(TYPE_BODY, gui->theme->text));
    // TRANSLATORS: read aloud; a name and its score.
    return ttt_text(_("%s. Wins: %d. Ties: %d. Losses: %d."), name.text, score->wins, score->ties,
                    score->losses);
}

/** Draws a table's headings, as letters if the words would crowd the names out. */
static void draw_headings(Gui *gui, TttRect rect, const char *title, ScoreTable *table) {
    const Ink ink = ink_bold(TYPE_CAPTION, gui->theme->muted);
    const char *columns[NUMBER_COLUMNS] = {_("Wins"), _("Ties"), _("Losses")};
    // TRANSLATORS: one letter each for wins, ties and losses, over a table's narrow columns.
    TttText letters = ttt_text("%s", _("W T L"));
    char *rest = letters.text;
    float width = 0;
    for (int index = 0; index < NUMBER_COLUMNS; index++) {
        width = fmaxf(width, label_whole_width(gui, columns[index], ink) + MARGIN);
    }
    const bool has_room = rect.width - width * (float)NUMBER_COLUMNS >= LEAST_NAME_WIDTH;
    for (int index = 0; index < NUMBER_COLUMNS && !has_room; index++) {
        columns[index] = ttt_reader_take_word(&rest);
    }
    const float digits = label_whole_width(gui, ttt_text("%d", table->largest).text, ink) + GAP;
    table->column_width = fmaxf(has_room ? width : LETTER_COLUMN_WIDTH, digits);
    draw_columns(gui, rect, table->column_width, title, columns, ink);
}

/** Lays a table out under its headings, unless nobody has played. */
static ListEvent show_table(Gui *gui, TttRect room, const char *title, ScoreTable *table) {
    const List list = {.name = table->is_of_opponents ? "opponents" : "players",
                       .title = _("Scores"),
                       .empty_text =
                           table->is_of_opponents ? "" : _("No game has been finished yet."),
                       .count = table->count,
                       .row_height = CONTROL_HEIGHT * gui->text_scale,
                       .context = table,
                       .draw_row = draw_score};
    if (table->count > 0 || table->is_of_opponents) {
        const TttRect headings = cut_top(&room, list.row_height);
        draw_headings(gui, list_layout_row(headings, room, (float)list.count * list.row_height),
                      title, table);
    }
    return list_show(gui, room, &list, &table->list);
}

/** Lays out the two tables: one over the other, or on a phone on its side next to each other. */
static void show_tables(Gui *gui, TttRect body, ScoresScreen *scores) {
    TttRect first = body;
    if (scores->players.count > 0 && gui_is_sideways(gui)) {
        first = cut_left(&body, body.width * SIDEWAYS_PLAYERS_SHARE);
        cut_left(&body, GAP);
    } else if (scores->players.count > 0) {
        first = cut_top(&body, (body.height - GAP) / 2);
        cut_top(&body, GAP);
    }
    if (show_table(gui, first, _("Player"), &scores->players) != LIST_NOTHING) {
        ask_for_opponents(scores);
    }
    if (scores->players.count > 0) {
        // TRANSLATORS: a heading over one player's score against each opponent.
        const TttText title =
            ttt_text(_("%s, head to head"), ttt_player_name(selected_player(scores)));
        show_table(gui, body, title.text, &scores->opponents);
    }
}

/** Lays the screen out. Until there is a score, it has nothing to filter. */
static void show(TttUi *ui) {
    ScoresScreen *scores = &ui->scores;
    Page page = page_fill(&ui->gui, _("Scores"), WIDE_PAGE_WIDTH);
    if (scores->players.count > 0 || scores->game != GAME_FILTER_ALL) {
        game_filter_show(ui, cut_top(&page.body, CONTROL_HEIGHT), scores->game, load_players);
        cut_top(&page.body, SMALL_GAP);
    }
    show_tables(&ui->gui, page.body, scores);
    app_back_button(ui, page.corner);
}

void scores_destroy(ScoresScreen *scores) {
    free(scores->players.rows);
    free(scores->opponents.rows);
    *scores = (ScoresScreen){0};
}

const ScreenView SCORES_VIEW = {
    .show = show, .enter = enter, .advance = advance, .name = N_("Scores")};
