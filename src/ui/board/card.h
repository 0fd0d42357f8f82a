/* A card beside the board: a title, a few sentences, and maybe a picture and some buttons. */
#pragma once

#include "kit/controls.h"
#include "kit/scroll.h"

enum { CARD_MOST_BUTTONS = 8 };

/** What a card says, and what its buttons do. One with no title and no text is none. */
typedef struct {
    TttText title;
    TttText text;
    TttText advice;        /**< What to take to the next game, in a quieter colour. */
    TttText aside;         /**< What its terms mean, in that colour too. */
    const char *quote;     /**< Anybody's text, to stand before the title; or NULL. */
    TttColor color;        /**< The title's. */
    TttColor edge;         /**< Of an outline; transparent for none. */
    const TttRules *rules; /**< The game to show a picture of, if there is room; or NULL. */
    bool is_silent;        /**< It is read aloud in another way. */
    bool is_large;         /**< Its words are what the screen is for, and have the room. */
    bool has_slots;        /**< Its buttons share one row equally, whatever their labels. */
    int button_count;
    Button buttons[CARD_MOST_BUTTONS];
    bool ends_row[CARD_MOST_BUTTONS];
    void (*acts[CARD_MOST_BUTTONS])(TttUi *ui);
    void (*choose)(TttUi *ui, int button); /**< For the buttons that have no `acts`. */
} Card;

/** Returns a card without buttons. */
Card card_of(const char *title, TttColor color, const char *text);

/** Returns the notice as a card; an empty one if there is none. */
Card card_of_notice(const TttUi *ui);

/** Adds a button. */
void card_add(Card *card, Button button, void (*act)(TttUi *ui));

/** Has the next button start a row. One does so anyway when it does not fit beside the last. */
void card_end_row(Card *card);

/** Tells whether there is nothing to show. */
bool card_is_empty(const Card *card);

/** Returns the height that a card needs at a width, with its buttons; 0 for an empty one. */
float card_height(const Gui *gui, const Card *card, float width);

/** Lays a card out at the top of a column, has it read aloud, and cuts off what it takes. */
void card_flow(TttUi *ui, TttRect *column, const Card *card, Scroll *scroll);

/** Lays a card out in a rectangle, without its buttons. What does not fit can be scrolled to. */
void card_show_words(Gui *gui, TttRect rect, const Card *card, Scroll *scroll);

/** Cuts the room for a card's buttons off the bottom of a column, with a gap over it. */
TttRect card_cut_buttons(const Gui *gui, TttRect *column, const Card *card);

/** Lays the buttons out there, and does what a pressed one does. */
void card_show_buttons(TttUi *ui, TttRect room, const Card *card);

/** Does what the primary button does, if there is one. Returns whether there is. */
bool card_press_primary(TttUi *ui, const Card *card);

/** The name of the control that a card's words become when they have to be scrolled. */
#define CARD_WORDS_CONTROL "words"
