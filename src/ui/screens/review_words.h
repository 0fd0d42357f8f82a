/* The analysis board's card of words: the coach's verdict on the move, and the move's comment. */
#pragma once

#include "ttt/coach/hint.h"
#include "ttt/ui/ui.h"

/** Returns what the coach says of the move on the board; empty until it has a verdict. */
TttReason review_words_reason(const TttUi *ui);

/** Tells whether the card has the focus, so that Up and Down scroll it. */
bool review_words_have_focus(const TttUi *ui);

/** Lays the card out, with its buttons. What does not fit can be scrolled to. */
void review_words_show(TttUi *ui, TttRect card);
