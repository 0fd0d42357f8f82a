/* A note whose buttons act on the screens. */
#pragma once

#include "app.h"
#include "board/note.h"

/** A note, and what its buttons do. */
typedef struct {
    Note note;
    void (*acts[NOTE_MOST_BUTTONS])(TttUi *ui);
    void (*choose)(TttUi *ui, int button); /**< For all the buttons, instead of `acts`. */
} Card;

/** Returns a card without buttons. */
Card card_of(const char *title, TttColor color, const char *text);

/** Returns the notice as a card; an empty one if there is none. */
Card card_of_notice(const TttUi *ui);

/** Adds a button to a card. */
void card_add(Card *card, Button button, void (*act)(TttUi *ui));

/** Does what a card's button does. `button` may be NOTE_NOT_PRESSED. */
void card_press(TttUi *ui, const Card *card, int button);
