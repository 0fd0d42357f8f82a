/* What is said of the move on the study's board: who made it, its verdict, and why. */
#pragma once

#include "board/card.h"
#include "ttt/coach/grade.h"
#include "ttt/coach/reason.h"

/** Returns how many of the game's moves are on the board, or -1 in a side line. */
int study_words_ply(const TttUi *ui);

/** Returns the review's verdict on the game's move that leads to a ply, or NULL. */
const TttReviewedMove *study_words_judged(const TttUi *ui, int ply);

/** Returns the verdict on the move on the board, the review's if there is one; or NULL. */
const TttReviewedMove *study_words_verdict(const TttUi *ui);

/** Says which move is on the board: "3. Ada played B2". */
TttText study_words_heading(const TttUi *ui);

/** Returns what the coach says of it; empty until it has a verdict. */
TttReason study_words_reason(const TttUi *ui);

/** Returns that as a card without buttons. The game's summary stands at its two ends. */
Card study_words_card(TttUi *ui);

/** Says who is proven to win from the position on the board, if anybody is. */
TttText study_words_proof(const TttUi *ui);
