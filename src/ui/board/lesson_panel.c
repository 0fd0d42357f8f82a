/* The panel that a lesson and its exercise share, in a roomy window and on a phone. */
#include "board/lesson_panel.h"

#include <math.h>

#include "app.h"
#include "kit/draw.h"
#include "kit/outline.h"

enum { MOST_STRETCH = 12, PHONE_COLUMNS = 3 };

/** The least that the panel needs, and what each step of a stretch adds to a phone's. */
static const PanelNeeds LEAST_NEEDS = {
    .width = 310, .sideways_width = 320, .height = 252, .broad_height = 204};
static const float STRETCH_STEP = 10;

static const float BACK_WIDTH = 72;
static const float FINISH_WIDTH = 124;
static const float TYPE_PHONE_HEADING = 21;
static const float PHONE_SUBTITLE_HEIGHT = 20;
static const float PHONE_GAP = 6;
static const float SHORTEST_COLUMN = 480;

/** The parts into which a panel is cut. */
typedef struct {
    TttRect words;
    TttRect caveat;
    TttRect menu;
    TttRect slots[LESSON_SLOT_COUNT];
} Places;

/** Tells whether a slot has a button. */
static bool has(const LessonPanel *panel, LessonSlot slot) {
    return panel->actions[slot].act != NULL;
}

/** Cuts a row of buttons off the bottom of a room, with a gap over it. */
static TttRect cut_row(TttRect *room, float gap) {
    const TttRect row = cut_bottom(room, CONTROL_HEIGHT);
    cut_bottom(room, gap);
    return row;
}

/** Shares a row between the answer's button and the tool, or gives it to the only one. */
static void place_pair(Places *places, const LessonPanel *panel, TttRect row, float gap) {
    const bool has_both = has(panel, LESSON_ANSWER) && has(panel, LESSON_TOOL);
    places->slots[LESSON_ANSWER] = has_both ? rect_column(row, 0, 2, gap) : row;
    places->slots[LESSON_TOOL] = has_both ? rect_column(row, 1, 2, gap) : row;
}

/** Cuts the step's row and the caveat's off the room that is left, and gives the words the rest. */
static void place_words(Places *places, const LessonPanel *panel, TttRect room, float gap) {
    if (has(panel, LESSON_STEP) || panel->keeps_step_row) {
        places->slots[LESSON_STEP] = cut_row(&room, gap);
    }
    if (has(panel, LESSON_FINISH)) {
        places->caveat = cut_top(&room, CONTROL_HEIGHT);
        places->slots[LESSON_FINISH] = cut_right(&places->caveat, FINISH_WIDTH);
        cut_top(&room, gap);
    }
    places->words = room;
}

/** Cuts up a column beside the board: level with the cells, if they leave it height enough. */
static Places place_roomy(const BoardLayout *layout, const LessonPanel *panel) {
    const TttRect cells = grid_whole(&layout->grid);
    const TttRect level = rect_overlap(
        layout->panel, (TttRect){layout->panel.x, cells.y, layout->panel.width, cells.height});
    TttRect column = level.height >= SHORTEST_COLUMN ? level : layout->panel;
    Places places = {0};
    const TttRect foot = cut_row(&column, GAP);
    places.slots[LESSON_BACK] = rect_column(foot, 0, 2, GAP);
    places.menu = rect_column(foot, 1, 2, GAP);
    TttRect turns = cut_row(&column, GAP);
    if (has(panel, LESSON_PREVIOUS)) {
        places.slots[LESSON_PREVIOUS] = cut_left(&turns, BACK_WIDTH);
        cut_left(&turns, GAP);
    }
    places.slots[LESSON_ONWARD] = turns;
    place_pair(&places, panel, cut_row(&column, GAP), GAP);
    place_words(&places, panel, column, GAP);
    return places;
}

/** Cuts up a phone's panel. The ways back are in the strip over it. */
static Places place_phone(const BoardLayout *layout, const LessonPanel *panel) {
    const TttRect top = layout->top;
    TttRect room = layout->panel;
    TttRect row = cut_row(&room, PHONE_GAP);
    Places places = {0};
    places.slots[LESSON_PREVIOUS] = (TttRect){top.x, top.y, CONTROL_HEIGHT, CONTROL_HEIGHT};
    places.slots[LESSON_BACK] =
        (TttRect){top.x + top.width - BACK_WIDTH, top.y, BACK_WIDTH, CONTROL_HEIGHT};
    places.slots[LESSON_ONWARD] = row;
    if (has(panel, LESSON_ONWARD) && (has(panel, LESSON_TOOL) || panel->keeps_step_row)) {
        places.slots[LESSON_ONWARD] = rect_column(row, PHONE_COLUMNS - 1, PHONE_COLUMNS, PHONE_GAP);
        cut_right(&row, places.slots[LESSON_ONWARD].width + PHONE_GAP);
    }
    place_pair(&places, panel, row, PHONE_GAP);
    place_words(&places, panel, room, PHONE_GAP);
    return places;
}

/** Returns the words and any answer as one card. The answer may speak of the story's lines. */
static Card single_card(const LessonPanel *panel) {
    if (card_is_empty(&panel->answer)) {
        return panel->words;
    }
    Card card = panel->answer;
    card.text = ttt_text("%s %s", panel->words.text.text, panel->answer.text.text);
    return card;
}

/** Tells whether a card is whole in a room. */
static bool fits(const Gui *gui, const Card *card, TttRect room) {
    return card_height(gui, card, room.width) <= room.height;
}

BoardLayout lesson_panel_layout(const Gui *gui, TttRules rules, int stretch) {
    const BoardLayout least = board_layout(gui, rules, LEAST_NEEDS);
    PanelNeeds needs = LEAST_NEEDS;
    needs.sideways_width += STRETCH_STEP * (float)stretch;
    needs.height += STRETCH_STEP * (float)stretch;
    needs.broad_height += STRETCH_STEP * (float)stretch;
    return least.is_roomy ? least : board_layout(gui, rules, needs);
}

/** Tells whether a panel's title and sentences are whole with so many steps of stretch. */
static bool is_enough(const Gui *gui, TttRules rules, const LessonPanel *panel, int stretch) {
    const BoardLayout layout = lesson_panel_layout(gui, rules, stretch);
    Card card = single_card(panel);
    card.aside = (TttText){0};
    return layout.is_roomy || fits(gui, &card, place_phone(&layout, panel).words);
}

int lesson_panel_stretch(const Gui *gui, TttRules rules, const LessonPanel *panel, int least) {
    int stretch = least;
    while (stretch < MOST_STRETCH && !is_enough(gui, rules, panel, stretch)) {
        stretch++;
    }
    return stretch;
}

bool lesson_panel_press_primary(TttUi *ui, const LessonPanel *panel) {
    for (LessonSlot slot = LESSON_STEP; slot < LESSON_SLOT_COUNT; slot++) {
        if (has(panel, slot) && panel->actions[slot].button.style == BUTTON_PRIMARY) {
            panel->actions[slot].act(ui);
            return true;
        }
    }
    return false;
}

/** Draws the heading, and enters it in the outline as one. */
static void draw_heading(Gui *gui, TttRect rect, const char *text, float size) {
    outline_add(gui, (Node){.role = TTT_ROLE_HEADING, .rect = rect, .name = text});
    label_draw(gui, rect, text, ink_bold(size / gui->text_scale, gui->theme->text));
}

/** Draws a phone's heading over its subtitle, with the typed entry beside them. */
static void draw_strip(Gui *gui, TttRect strip, const LessonPanel *panel, BoardInput *input) {
    const Ink ink = ink_plain(TYPE_CAPTION / gui->text_scale, gui->theme->muted);
    cut_left(&strip, has(panel, LESSON_PREVIOUS) ? CONTROL_HEIGHT + SMALL_GAP : 0);
    strip = rect_inset(strip, SMALL_GAP, 0);
    board_input_draw_entry(gui, input, &strip);
    const TttRect under =
        cut_bottom(&strip, panel->subtitle.text[0] != '\0' ? PHONE_SUBTITLE_HEIGHT : SMALL_GAP);
    draw_heading(gui, strip, panel->heading.text, TYPE_PHONE_HEADING);
    label_draw(gui, under,
               label_shorten_name(gui, panel->subtitle.text, panel->name, under.width, ink).text,
               ink);
}

/** Lays out the buttons that a panel has, in the order of their slots. */
static void show_buttons(TttUi *ui, const Places *places, const LessonPanel *panel) {
    Gui *gui = &ui->gui;
    if (has(panel, LESSON_FINISH)) {
        label_draw(gui, rect_inset(places->caveat, SMALL_GAP, 0), panel->caveat.text,
                   ink_bold(TYPE_CAPTION, gui->theme->text));
    }
    for (LessonSlot slot = LESSON_STEP; slot < LESSON_SLOT_COUNT; slot++) {
        if (has(panel, slot) &&
            button_show(gui, places->slots[slot], panel->actions[slot].button)) {
            panel->actions[slot].act(ui);
        }
    }
}

/** Draws the bar, if there is one, at the top of a column. */
static void draw_progress(Gui *gui, TttRect column, const LessonPanel *panel) {
    if (panel->total > 0) {
        draw_bar(gui, rect_inset(cut_top(&column, BAR_HEIGHT), SMALL_GAP, 0), panel->done,
                 panel->total);
    }
}

/** Lays out a roomy panel's cards: both if they fit, and in large type if that fits. */
static void show_roomy_cards(TttUi *ui, TttRect column, const LessonPanel *panel, Scroll *scroll) {
    Gui *gui = &ui->gui;
    Card words = panel->words;
    Card last = panel->answer;
    TttRect rest = column;
    words.is_large = true;
    words.is_silent = true;
    last.is_large = true;
    cut_top(&rest, card_height(gui, &words, rest.width) + GAP);
    if (!card_is_empty(&last) && fits(gui, &last, rest)) {
        card_flow(ui, &column, &words, &(Scroll){0});
    } else {
        last = single_card(panel);
        last.is_large = true;
        last.is_large = fits(gui, &last, column);
    }
    card_flow(ui, &column, &last, scroll);
    draw_progress(gui, column, panel);
}

/** Lays out a phone's card. Definitions that it has no room for get a button, cut off the strip. */
static void show_phone_card(TttUi *ui, TttRect room, TttRect *strip, const LessonPanel *panel,
                            Scroll *scroll) {
    Gui *gui = &ui->gui;
    Card card = single_card(panel);
    if (card.aside.text[0] != '\0' && !fits(gui, &card, room)) {
        bool *is_on = &ui->lessons.shows_terms;
        // TRANSLATORS: read aloud, for a button that explains a lesson's terms, such as "fork".
        const char *spoken = _("What the words mean");
        const Button button = {
            .label = "?", .spoken = spoken, .style = *is_on ? BUTTON_ON : BUTTON_PLAIN};
        TttRect place = cut_right(strip, CONTROL_HEIGHT + SMALL_GAP);
        cut_right(&place, SMALL_GAP);
        if (button_show(gui, cut_top(&place, CONTROL_HEIGHT), button)) {
            *is_on = !*is_on;
        }
        const Card terms = card_of("", card.color, card.aside.text);
        card.aside = (TttText){0};
        card = *is_on ? terms : card;
    }
    card_flow(ui, &room, &card, scroll);
    draw_progress(gui, room, panel);
}

void lesson_panel_show(TttUi *ui, const BoardLayout *layout, const LessonPanel *panel,
                       BoardInput *input, Scroll *scroll) {
    Gui *gui = &ui->gui;
    BoardInput *entry = input != NULL ? input : &(BoardInput){0};
    const Places places = (layout->is_roomy ? place_roomy : place_phone)(layout, panel);
    if (layout->is_roomy) {
        const Ink ink = ink_plain(TYPE_BODY, gui->theme->muted);
        const TttText subtitle = label_shorten_name(gui, panel->subtitle.text, panel->name,
                                                    layout->subtitle.width - HAIRLINE, ink);
        draw_heading(gui, board_layout_subtitle(gui, layout, entry, subtitle.text, ink),
                     panel->heading.text, TYPE_HEADING);
        show_roomy_cards(ui, places.words, panel, scroll);
    } else {
        TttRect strip = layout->top;
        cut_right(&strip, BACK_WIDTH);
        show_phone_card(ui, places.words, &strip, panel, scroll);
        draw_strip(gui, strip, panel, entry);
    }
    show_buttons(ui, &places, panel);
    if (layout->is_roomy && button_show(gui, places.menu, (Button){.label = _("Menu")})) {
        app_ask_menu(ui);
    }
}
