/* What to practise: the slip that a person makes most, and the way to their own positions. */
#include "screens/practice.h"

#include <math.h>

#include "app.h"
#include "board/board_view.h"
#include "kit/draw.h"
#include "kit/label.h"
#include "kit/page.h"
#include "ttt/session/practice.h"

static const char START[] = "start";
static const float PICTURE_SIZE = 240;
static const float PHONE_PICTURE_SIZE = 190;
static const float TYPE_HABIT = 22;

/** Chooses a person, and has their games looked through. */
static void choose_person(TttUi *ui, int person) {
    PracticeScreen *screen = &ui->practice;
    screen->people.chosen = person;
    screen->is_searching = true;
    ttt_session_find_slips(ui->session, people_chosen(&screen->people));
}

/** Opens the screen: from lessons for whoever had most, and after the positions as it was. */
static void enter(TttUi *ui) {
    PracticeScreen *screen = &ui->practice;
    const TttLesson *page = ui->lessons.all.count > 0 ? &ui->lessons.all.of[0] : NULL;
    if (ui->exercise_origin != SCREEN_PRACTICE || !screen->is_searching) {
        *screen = (PracticeScreen){.people = people_list(ui)};
        if (app_is_open(ui, SCREEN_LESSONS) && page != NULL && page->index != LESSON_NO_MOVE) {
            people_prefer(&screen->people, ttt_session_names(ui->session).of[page->player]);
        }
        choose_person(ui, screen->people.chosen);
    }
    app_visit(ui, SCREEN_PRACTICE);
    gui_focus(&ui->gui, START);
}

void practice_watch(TttUi *ui) {
    const bool is_practising = ui->situation.exercise.position > 0;
    if (ui->practice.is_searching && !app_is_open(ui, SCREEN_PRACTICE) && !is_practising) {
        ui->practice.is_searching = false;
        ttt_session_stop_finding_slips(ui->session);
    }
}

/** Puts the focus on the button when it comes, unless the keyboard is choosing the person. */
static void advance(TttUi *ui) {
    const bool is_ready = ttt_session_practice(ui->session).progress == TTT_READY;
    if (is_ready && !ui->practice.was_ready) {
        gui_focus(&ui->gui, START);
    }
    ui->practice.was_ready = ui->practice.was_ready || is_ready;
}

/** Writes the habit, its count and the advice at the top of a column; or the search's progress. */
static void flow_words(Gui *gui, TttRect *column, const TttPractice *found) {
    const Theme *theme = gui->theme;
    const float size = gui_is_phone(gui) ? TYPE_CAPTION : TYPE_BODY;
    if (found->slip != TTT_NO_SLIP) {
        label_flow(gui, column, found->title.text, ink_bold(TYPE_HABIT, theme->danger));
        cut_top(column, SMALL_GAP);
        gui_announce(gui, found->title.text);
    }
    label_flow(gui, column, found->summary.text, ink_plain(size, theme->text));
    cut_top(column, GAP);
    if (found->progress == TTT_WORKING) {
        draw_bar(gui, cut_top(column, BAR_HEIGHT), found->games_done, found->game_count);
        cut_top(column, GAP);
        gui_announce(gui, _("Looking through the games."));
        return;
    }
    label_flow(gui, column, found->advice.text, ink_plain(size, theme->muted));
    gui_announce(gui, found->summary.text);
    gui_announce(gui, found->advice.text);
}

/** Lays out the button that starts the positions at the top of a column, and cuts it off. */
static void flow_start(TttUi *ui, TttRect *column, int count) {
    // TRANSLATORS: a button that sets positions from the player's own games as puzzles.
    const TttText label =
        ttt_text(ngettext("Practise %d position", "Practise %d positions", count), count);
    const Button button = {.name = START, .label = label.text, .style = BUTTON_PRIMARY};
    cut_top(column, PADDING);
    if (button_show(&ui->gui,
                    cut_top(column, gui_is_phone(&ui->gui) ? CONTROL_HEIGHT : HEADING_HEIGHT),
                    button) &&
        ttt_session_start_practice(ui->session)) {
        app_ask_board(ui, SCREEN_PRACTICE);
    }
}

/** Lays out what was found: beside its picture, or in a narrow window around it. */
static void flow_found(TttUi *ui, TttRect *body, const TttPractice *found) {
    Gui *gui = &ui->gui;
    const float side = gui_is_phone(gui) ? PHONE_PICTURE_SIZE : PICTURE_SIZE;
    TttRect column = *body;
    TttRect picture = {0};
    if (!gui_is_narrow(gui)) {
        picture = cut_left(&column, side);
        picture.height = side;
        cut_left(&column, MARGIN);
    }
    flow_words(gui, &column, found);
    if (gui_is_narrow(gui)) {
        cut_top(&column, PADDING);
        picture = cut_top(&column, side);
    }
    TttBoard before = *found->first;
    ttt_board_undo(&before);
    board_view_picture(gui, picture, &before);
    flow_start(ui, &column, found->position_count);
    cut_top(body, fmaxf(column.y, picture.y + side) - body->y);
}

/** Lays the screen out. */
static void show(TttUi *ui) {
    Gui *gui = &ui->gui;
    Page page = page_begin(gui, app_scroll(ui), _("What to practise"), WIDE_PAGE_WIDTH);
    // What is found names the person, so the only one needs no line of their own.
    if (ui->practice.people.count > 1) {
        people_show(ui, cut_top(&page.body, CONTROL_HEIGHT), &ui->practice.people, choose_person);
        cut_top(&page.body, PADDING);
    }
    const TttPractice found = ttt_session_practice(ui->session);
    if (found.progress == TTT_READY && found.position_count > 0) {
        flow_found(ui, &page.body, &found);
    } else {
        flow_words(gui, &page.body, &found);
    }
    page_end(gui, &page);
    app_back_button(ui, page.corner);
}

const ScreenView PRACTICE_VIEW = {
    .show = show, .enter = enter, .advance = advance, .name = N_("What to practise")};
