/* What the play screen says and offers beside the board. play_panel.c decides where it goes. */
#pragma once

#include "card.h"

/** Returns the question that waits for an answer, such as "Play again?"; or an empty card. */
Card play_cards_question(const TttUi *ui);

/** Returns the most pressing thing that the coach or the rules have to say. `aim` may be none. */
Card play_cards_note(const TttUi *ui, int aim);

/** Returns the buttons that are always there, but for the menu's. */
Card play_cards_tools(const TttUi *ui);
