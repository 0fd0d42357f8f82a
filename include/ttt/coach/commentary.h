/* A review in sentences: what each move allowed, missed or did, and how the game went. */
#pragma once

#include "ttt/coach/grade.h"
#include "ttt/coach/reason.h"

/** Explains a game's last move: what it allowed or missed, and why another was better. */
TttReason ttt_grade_explain(const TttBoard *game, const TttReviewedMove *move, TttNames names);

/** Says whether a game's last move holds, and why, but does not name the cell `secret`. */
TttReason ttt_grade_feedback(const TttBoard *game, const TttReviewedMove *move, TttNames names,
                             int secret);

/** Explains a judged move in the same way, but in a word or two what the review has said before. */
TttReason ttt_review_explain(const TttReview *review, int index, TttNames names);

/** Says whether a choice in Swap2 was wise. ttt_review_explain says so too. */
TttText ttt_choice_explain(TttReviewedChoice choice, TttNames names);

/** Returns "x", "o" or "two". These tags are never translated. */
const char *ttt_choice_tag(TttSwap2Choice choice);

/** Sums a finished review up in a sentence, for a game that has no turning point too. */
TttText ttt_review_summary(const TttReview *review, TttNames names);
