/* One player's ticks, for every game and level. */
#include "screens/progress.h"

#include <math.h>
#include <string.h>

#include "app.h"
#include "board/robot.h"
#include "kit/draw.h"
#include "kit/label.h"
#include "kit/page.h"
#include "screens/list_layout.h"

static const char LIST[] = "ticks";
static const float LEVELS_SHARE = 0.62F;
static const float NARROW_LEVELS_SHARE = 0.56F;
static const float TICK_SIZE = 24;
static const float EMPTY_SIZE = 6;
/** A level's name is written under its robot if its column has this width. */
static const float LEAST_NAMED_COLUMN = 46;

/** Tells whether a game has a row already. */
static bool has_row(const ProgressScreen *screen, TttRules rules) {
    bool is_found = false;
    for (int row = 0; row < screen->row_count; row++) {
        is_found = is_found || ttt_rules_equal(screen->rows[row].rules, rules);
    }
    return is_found;
}

/** Lists the games. Ticks take no notice of the opening, so neither do the rows. */
static void list_games(ProgressScreen *screen) {
    for (int preset = 0; preset < PRESET_COUNT; preset++) {
        TttRules rules = preset_rules(preset);
        rules.opening = TTT_OPENING_FREE;
        if (!has_row(screen, rules)) {
            screen->rows[screen->row_count++].rules = rules;
        }
    }
}

/** Chooses a person, and reads their ticks. */
static void read_ticks(TttUi *ui, int person) {
    ProgressScreen *screen = &ui->progress;
    screen->people.chosen = person;
    screen->store_version = ui->store_version;
    screen->tick_count = 0;
    for (int index = 0; index < screen->row_count; index++) {
        ProgressRow *row = &screen->rows[index];
        for (int level = 0; level < TTT_LEVEL_COUNT; level++) {
            row->is_ticked[level] = ttt_ladder_is_ticked(ui->store, people_chosen(&screen->people),
                                                         row->rules, (TttLevel)level);
            screen->tick_count += row->is_ticked[level] ? 1 : 0;
        }
    }
}

/** Opens the screen over the present one. */
static void enter(TttUi *ui) {
    ui->progress = (ProgressScreen){.people = people_list(ui)};
    list_games(&ui->progress);
    read_ticks(ui, ui->progress.people.chosen);
    app_visit(ui, SCREEN_PROGRESS);
    gui_focus(&ui->gui, LIST);
}

/** Follows a game that ends behind the screen. */
static void advance(TttUi *ui) {
    if (ui->progress.store_version != ui->store_version && ui->situation.phase == TTT_PHASE_OVER) {
        read_ticks(ui, ui->progress.people.chosen);
    }
}

/** Cuts the levels' columns off a row. */
static TttRect cut_levels(const Gui *gui, TttRect *row) {
    const bool is_upright = gui_is_narrow(gui) && !gui_is_low(gui);
    return cut_right(row, row->width * (is_upright ? NARROW_LEVELS_SHARE : LEVELS_SHARE));
}

/** Returns what is read aloud for a game. */
static TttText describe_row(const ProgressRow *row) {
    TttText levels = {0};
    for (int level = 0; level < TTT_LEVEL_COUNT; level++) {
        if (row->is_ticked[level]) {
            ttt_text_join(&levels, ", ", ttt_level_label((TttLevel)level));
        }
    }
    if (levels.text[0] == '\0') {
        // TRANSLATORS: read aloud; a game in which the player has beaten no level.
        return ttt_text(_("%s. No ticks yet."), preset_title(row->rules));
    }
    // TRANSLATORS: read aloud; a game, and the levels that the player has beaten in it.
    return ttt_text(_("%s. Ticks: %s."), preset_title(row->rules), levels.text);
}

/** Draws a game: its picture if there is room, its name, and a tick or a dot for each level. */
static TttText draw_row(Gui *gui, TttRect rect, int index, void *context) {
    const ProgressRow *row = &((const ProgressScreen *)context)->rows[index];
    const TttRect levels = cut_levels(gui, &rect);
    if (!gui_is_narrow(gui)) {
        preset_draw_picture(gui, rect_inset(cut_left(&rect, rect.height), SMALL_GAP, SMALL_GAP),
                            row->rules);
        cut_left(&rect, GAP);
    }
    label_draw(gui, rect, preset_title(row->rules), ink_bold(TYPE_CAPTION, gui->theme->text));
    for (int level = 0; level < TTT_LEVEL_COUNT; level++) {
        const Point centre = rect_centre(rect_column(levels, level, TTT_LEVEL_COUNT, 0));
        if (row->is_ticked[level]) {
            draw_tick(gui, centre, TICK_SIZE);
        } else {
            draw_dot(gui, centre, EMPTY_SIZE, gui->theme->quiet);
        }
    }
    return describe_row(row);
}

/** Draws the robots over their columns, with their names if there is room. */
static void draw_robots(Gui *gui, TttRect levels) {
    for (int level = 0; level < TTT_LEVEL_COUNT; level++) {
        TttRect room = rect_column(levels, level, TTT_LEVEL_COUNT, 0);
        if (room.width >= LEAST_NAMED_COLUMN) {
            label_draw(gui, cut_bottom(&room, TYPE_FIELD * gui->text_scale),
                       ttt_level_label((TttLevel)level),
                       ink_aligned(ink_plain(TYPE_SMALL, gui->theme->muted), ALIGN_CENTRE));
        }
        robot_draw(gui, rect_inset(room, HAIRLINE, 0), (TttLevel)level, ROBOT_CALM);
    }
}

/** Draws how many ticks there are. */
static void draw_total(Gui *gui, TttRect rect, const ProgressScreen *screen) {
    draw_tick(gui, rect_centre(cut_left(&rect, TICK_SIZE)), TICK_SIZE);
    cut_left(&rect, GAP);
    label_draw(gui, rect,
               ttt_text("%d / %d", screen->tick_count, screen->row_count * TTT_LEVEL_COUNT).text,
               ink_bold(TYPE_BODY, gui->theme->muted));
}

/** Lays out what stands over the games. In a low window the person takes the total's place. */
static void show_head(TttUi *ui, TttRect *body) {
    Gui *gui = &ui->gui;
    const ProgressScreen *screen = &ui->progress;
    if (!gui_is_low(gui)) {
        people_show(ui, cut_top(body, CONTROL_HEIGHT), &screen->people, read_ticks);
        cut_top(body, GAP);
    }
    TttRect head = cut_top(body, gui_is_phone(gui) ? HEADING_HEIGHT : HEADING_HEIGHT + PADDING);
    cut_top(body, SMALL_GAP);
    TttRect row = list_layout_row(head, *body, (float)screen->row_count * CONTROL_HEIGHT);
    draw_robots(gui, cut_levels(gui, &row));
    if (gui_is_low(gui)) {
        head.width = row.x + row.width - GAP - head.x;
        people_show(ui, cut_top(&head, CONTROL_HEIGHT), &screen->people, read_ticks);
    } else {
        draw_total(gui, row, screen);
    }
}

/** Has the person's total read aloud, and the games in which they have ticks. */
static void announce(Gui *gui, const ProgressScreen *screen) {
    // TRANSLATORS: read aloud; a player, and how many levels they have beaten in all the games.
    gui_announce(gui, ttt_text(_("%s. Ticks: %d of %d."), people_chosen(&screen->people),
                               screen->tick_count, screen->row_count * TTT_LEVEL_COUNT)
                          .text);
    for (int index = 0; index < screen->row_count; index++) {
        const ProgressRow *row = &screen->rows[index];
        if (memchr(row->is_ticked, true, sizeof row->is_ticked) != NULL) {
            gui_announce(gui, describe_row(row).text);
        }
    }
}

/** Lays the screen out. */
static void show(TttUi *ui) {
    Gui *gui = &ui->gui;
    ProgressScreen *screen = &ui->progress;
    Page page = page_fill(gui, _("Progress"), WIDE_PAGE_WIDTH);
    show_head(ui, &page.body);
    const float even_height = floorf(page.body.height / (float)screen->row_count);
    const List list = {.name = LIST,
                       .title = _("Progress"),
                       .count = screen->row_count,
                       .row_height = fmaxf(even_height, CONTROL_HEIGHT),
                       .context = screen,
                       .draw_row = draw_row};
    list_show(gui, page.body, &list, &screen->list);
    announce(gui, screen);
    app_back_button(ui, page.corner);
}

const ScreenView PROGRESS_VIEW = {
    .show = show, .enter = enter, .advance = advance, .name = N_("Progress")};
