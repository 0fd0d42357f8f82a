/* What the play screen has to say and to offer, as cards. Each is empty while it does not apply. */
#pragma once

#include "board/card.h"

/** Returns the question that waits for an answer, such as "Play again?". */
Card play_cards_question(const TttUi *ui);

/** Returns the offer that somebody here is to answer during a game. */
Card play_cards_proposal(const TttUi *ui);

/** Says who is away or is waited for, who only watches, and what has been declined; or returns an
 * empty text. */
TttText play_cards_news(const TttUi *ui);

/** Returns the most pressing thing that the coach has to say. `aim` may be none. */
Card play_cards_advice(const TttUi *ui, int aim);

/** Returns the game's rules, until they have been dismissed once. */
Card play_cards_rules(const TttUi *ui);

/** Returns the notice, or else the last refusal, or else why the room has failed. */
Card play_cards_message(const TttUi *ui);

/** Returns the buttons at the foot of a roomy panel. */
Card play_cards_tools(const TttUi *ui);

/** Returns a phone's buttons: a card's answers, or else three places that each keep their purpose.
 */
Card play_cards_phone_tools(const TttUi *ui, const Card *card);
