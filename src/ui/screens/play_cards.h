/* What the play screen says and offers beside the board. play_panel.c decides where it goes. */
#pragma once

#include "board/note.h"

/** A note, and what its buttons do. */
typedef struct {
    Note note;
    void (*acts[NOTE_MOST_BUTTONS])(TttUi *ui);
    void (*choose)(TttUi *ui, int button); /**< For all the buttons, instead of `acts`. */
} Card;

/** Adds a button to a card. Without a name of its own, it is named after its label. */
void card_add(Card *card, Button button, void (*act)(TttUi *ui));

/** Does what a card's button does. `button` may be NOTE_NOT_PRESSED. */
void card_press(TttUi *ui, const Card *card, int button);

/** Returns the question that waits for an answer, such as "Play again?"; or an empty card. */
Card play_cards_question(const TttUi *ui);

/** Returns the most pressing thing that the coach or the rules have to say. `aim` may be none. */
Card play_cards_note(const TttUi *ui, int aim);

/** Returns the buttons that are always there, but for the menu's. */
Card play_cards_tools(const TttUi *ui);
