/* A card beside the board: a title, a few sentences, and maybe a picture and some buttons. */
#pragma once

#include "kit/controls.h"

enum { CARD_MOST_BUTTONS = 6 };

/** What a card says, and what its buttons do. One with no title and no text is none. */
typedef struct {
    TttText title;
    TttText text;
    TttText aside;         /**< What its terms mean, in smaller type. */
    TttColor color;        /**< The title's. */
    TttColor edge;         /**< Of an outline; transparent for none. */
    const TttRules *rules; /**< The game to show a picture of; or NULL. */
    bool is_silent;        /**< It is read aloud in another way. */
    int button_count;
    Button buttons[CARD_MOST_BUTTONS];
    void (*acts[CARD_MOST_BUTTONS])(TttUi *ui);
    void (*choose)(TttUi *ui, int button); /**< For all the buttons, instead of `acts`. */
} Card;

/** Returns a card without buttons. */
Card card_of(const char *title, TttColor color, const char *text);

/** Returns the notice as a card; an empty one if there is none. */
Card card_of_notice(const TttUi *ui);

/** Adds a button. */
void card_add(Card *card, Button button, void (*act)(TttUi *ui));

/** Tells whether there is nothing to show. */
bool card_is_empty(const Card *card);

/** Returns the height that a card needs at a width; 0 for an empty one. */
float card_height(const Gui *gui, const Card *card, float width);

/** Lays a card out at the top of a column, has it read aloud, and cuts off what it takes. */
void card_flow(TttUi *ui, TttRect *column, const Card *card);

/** Does the same with only its title and its text. */
void card_flow_words(Gui *gui, TttRect *column, const Card *card);

/** Lays only its buttons out, in rows of `columns`, and does what a pressed one does. */
void card_show_buttons(TttUi *ui, TttRect room, const Card *card, int columns);
