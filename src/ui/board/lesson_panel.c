/* The panel that a lesson and its exercise share, in a roomy window and on a phone. */
#include "board/lesson_panel.h"

#include <math.h>

#include "app.h"
#include "kit/draw.h"
#include "kit/outline.h"

static const float BACK_WIDTH = 80;
static const float TYPE_PHONE_HEADING = 21;
static const float PHONE_SUBTITLE_HEIGHT = 20;
static const float PHONE_GAP = 6;
static const float SHORTEST_COLUMN = 480;

/** Draws the heading, and enters it in the outline as one. */
static void draw_heading(Gui *gui, TttRect rect, const char *text, float size) {
    outline_add(gui, (Node){.role = TTT_ROLE_HEADING, .rect = rect, .name = text});
    label_draw(gui, rect, text, ink_bold(size / gui->text_scale, gui->theme->text));
}

/** Draws a phone's heading over its subtitle, with the typed entry beside them. */
static void draw_strip(Gui *gui, TttRect strip, const LessonPanel *panel, BoardInput *input) {
    strip = rect_inset(strip, SMALL_GAP, 0);
    board_input_draw_entry(gui, input, &strip);
    const TttRect under =
        cut_bottom(&strip, panel->subtitle.text[0] != '\0' ? PHONE_SUBTITLE_HEIGHT : SMALL_GAP);
    draw_heading(gui, strip, panel->heading.text, TYPE_PHONE_HEADING);
    label_draw(gui, under, panel->subtitle.text,
               ink_plain(TYPE_CAPTION / gui->text_scale, gui->theme->muted));
}

/** Lays out the row of the ways, after the button for the page before. */
static void show_ways(TttUi *ui, TttRect row, const LessonPanel *panel, float gap) {
    if (panel->previous != NULL) {
        const Button button = {.label = "‹", .spoken = _("Previous lesson")};
        if (button_show(&ui->gui, cut_left(&row, CONTROL_HEIGHT), button)) {
            panel->previous(ui);
        }
        cut_left(&row, gap);
    }
    card_show_row(ui, row, &panel->ways);
}

/** Lays out the bar and the cards that fit at the top of a column, and cuts them off. */
static void flow_cards(TttUi *ui, TttRect *column, const LessonPanel *panel, Scroll *scroll,
                       bool is_large) {
    Gui *gui = &ui->gui;
    Card words = panel->words;
    Card answer = panel->answer;
    words.is_large = is_large;
    answer.is_large = is_large;
    const bool has_answer = !card_is_empty(&answer);
    const float both =
        card_height(gui, &words, column->width) + GAP + card_height(gui, &answer, column->width);
    if (has_answer && both <= column->height) {
        words.is_silent = true;
        card_flow(ui, column, &words, &(Scroll){0});
    } else if (has_answer) {
        // The answer may speak of "that line", so the story stays before it.
        answer.text = ttt_text("%s %s", words.text.text, panel->answer.text.text);
    }
    card_flow(ui, column, has_answer ? &answer : &words, scroll);
    if (panel->total > 0) {
        draw_bar(gui, rect_inset(cut_top(column, BAR_HEIGHT), SMALL_GAP, 0), panel->done,
                 panel->total);
    }
}

/** Returns a roomy panel's column: level with the cells, if they leave it height enough. */
static TttRect column_of(const BoardLayout *layout) {
    const TttRect cells = grid_whole(&layout->grid);
    const TttRect level = rect_overlap(
        layout->panel, (TttRect){layout->panel.x, cells.y, layout->panel.width, cells.height});
    return level.height >= SHORTEST_COLUMN ? level : layout->panel;
}

/** Lays out a column beside the board: the steps follow the words, and the ways are at its foot. */
static void show_roomy(TttUi *ui, TttRect column, const LessonPanel *panel, Scroll *scroll) {
    Card tools = {0};
    card_add(&tools, (Button){.label = _("Back")}, panel->back);
    card_add(&tools, (Button){.label = _("Menu")}, app_ask_menu);
    const TttRect foot = cut_bottom(&column, CONTROL_HEIGHT);
    cut_bottom(&column, GAP);
    const TttRect ways = cut_bottom(&column, CONTROL_HEIGHT);
    cut_bottom(&column, GAP);
    Card steps = panel->steps;
    steps.ends_row[0] = true;
    TttRect buttons = card_cut_buttons(&ui->gui, &column, &steps);
    flow_cards(ui, &column, panel, scroll, true);
    buttons.y = fminf(buttons.y, column.y);
    card_show_buttons(ui, buttons, &steps);
    show_ways(ui, ways, panel, GAP);
    card_show_row(ui, foot, &tools);
}

/** Lays out a phone's panel: the words, over a row of steps and a row of ways. */
static void show_phone(TttUi *ui, TttRect room, const LessonPanel *panel, Scroll *scroll) {
    const bool has_ways = panel->ways.button_count > 0 || panel->previous != NULL;
    const TttRect ways = cut_bottom(&room, has_ways ? CONTROL_HEIGHT : 0);
    cut_bottom(&room, has_ways ? PHONE_GAP : 0);
    const TttRect steps = cut_bottom(&room, panel->steps.button_count > 0 ? CONTROL_HEIGHT : 0);
    cut_bottom(&room, panel->steps.button_count > 0 ? PHONE_GAP : 0);
    flow_cards(ui, &room, panel, scroll, false);
    card_show_row(ui, steps, &panel->steps);
    show_ways(ui, ways, panel, PHONE_GAP);
}

void lesson_panel_show(TttUi *ui, const BoardLayout *layout, const LessonPanel *panel,
                       BoardInput *input, Scroll *scroll) {
    Gui *gui = &ui->gui;
    BoardInput *entry = input != NULL ? input : &(BoardInput){0};
    if (layout->is_roomy) {
        const Ink ink = ink_plain(TYPE_BODY, gui->theme->muted);
        draw_heading(gui, board_layout_subtitle(gui, layout, entry, panel->subtitle.text, ink),
                     panel->heading.text, TYPE_HEADING);
        show_roomy(ui, column_of(layout), panel, scroll);
        return;
    }
    TttRect strip = layout->top;
    TttRect corner = cut_right(&strip, BACK_WIDTH);
    draw_strip(gui, strip, panel, entry);
    show_phone(ui, layout->panel, panel, scroll);
    if (button_show(gui, cut_top(&corner, CONTROL_HEIGHT), (Button){.label = _("Back")})) {
        panel->back(ui);
    }
}
