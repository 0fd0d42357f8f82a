#include "screens/board_picker.h"

#include "kit/button.h"
#include "kit/page.h"
#include "phrases.h"

enum { FAVOURITE_COUNT = 4, CUSTOM = FAVOURITE_COUNT, CUSTOM_COLUMNS = 4 };

static const TttRules FAVOURITES[FAVOURITE_COUNT] = {{3, 3, 3, .exact = false},
                                                     {4, 4, 4, .exact = false},
                                                     {6, 6, 4, .exact = false},
                                                     {15, 15, 5, .exact = false}};

BoardPicker board_picker_for(TttRules rules) {
    int choice = 0;
    while (choice < CUSTOM && !ttt_rules_equal(rules, FAVOURITES[choice])) {
        choice++;
    }
    return (BoardPicker){.choice = choice, .rules = rules};
}

/** Lays out one of the custom board's numbers, under its title. */
static void show_number(Gui *gui, TttRect column, const char *title, int most, int *value) {
    page_caption(gui, &column, title);
    button_stepper(gui, column,
                   (Stepper){.name = title, .title = title, .least = TTT_MIN_SIDE, .most = most},
                   value);
}

/** Lays out the custom board's width, height, line and exact rule. */
static void show_custom(Gui *gui, TttRect row, TttRules *rules) {
    show_number(gui, rect_column(row, 0, CUSTOM_COLUMNS, GAP), _("Width"), TTT_MAX_SIDE,
                &rules->width);
    show_number(gui, rect_column(row, 1, CUSTOM_COLUMNS, GAP), _("Height"), TTT_MAX_SIDE,
                &rules->height);
    // TRANSLATORS: a heading over the number of marks in a row that win.
    show_number(gui, rect_column(row, 2, CUSTOM_COLUMNS, GAP), _("In a row"),
                ttt_rules_longest_line(*rules), &rules->line);
    TttRect last = rect_column(row, 3, CUSTOM_COLUMNS, GAP);
    // TRANSLATORS: a heading over a switch: when it is on, a longer run does not win.
    const char *title = _("Exact length");
    page_caption(gui, &last, title);
    button_switch(gui, last, title, &rules->exact);
}

void board_picker_show(Gui *gui, TttRect *body, BoardPicker *picker) {
    TttText sizes[FAVOURITE_COUNT] = {0};
    TttText lines[FAVOURITE_COUNT + 1] = {0};
    Choice choice = {.name = "board", .title = _("Board"), .count = FAVOURITE_COUNT + 1};
    for (int index = 0; index < FAVOURITE_COUNT; index++) {
        sizes[index] = phrase_size(FAVOURITES[index]);
        lines[index] = phrase_line(FAVOURITES[index]);
        choice.labels[index] = sizes[index].text;
        choice.captions[index] = lines[index].text;
    }
    // TRANSLATORS: a board of any size.
    choice.labels[CUSTOM] = _("Custom");
    if (picker->choice == CUSTOM) {
        lines[CUSTOM] = phrase_line(picker->rules);
        choice.captions[CUSTOM] = lines[CUSTOM].text;
    }
    page_caption(gui, body, choice.title);
    if (button_choice(gui, cut_top(body, HEADING_HEIGHT + SMALL_GAP), &choice, &picker->choice) &&
        picker->choice != CUSTOM) {
        picker->rules = FAVOURITES[picker->choice];
    }
    if (picker->choice == CUSTOM) {
        cut_top(body, GAP);
        show_custom(gui, cut_top(body, CAPTION_HEIGHT + CONTROL_HEIGHT), &picker->rules);
    }
}
