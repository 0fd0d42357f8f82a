/* Grades a move by what is remembered of the positions before and after it. Nothing searches. */
#pragma once

#include "ttt/coach/review.h"

/** The least harm for each grade. A loss that does less than a mistake's came in a lost game. */
enum { TTT_INACCURACY_HARM = 10, TTT_MISTAKE_HARM = 20 };

/** Returns how far the chances fall, in percent. A fall counts for more if little is left. */
int ttt_grade_harm(TttVerdict before, TttVerdict after);

/** Returns a position's estimate from its best move, whose draw or loss proves nothing of it. */
TttVerdict ttt_grade_estimate(TttVerdict move);

/** Gives the position before a game's last move the value of that move, if it knows none better. */
void ttt_grade_back_up(TttProofs *proofs, const TttBoard *game);

/** Grades a game's last move anew. Its purposes and its variation stay, if they still hold. */
void ttt_grade_last_move(TttProofs *proofs, const TttBoard *game, TttReviewedMove *move);

/** Returns the index of the judged move at which the game swung most, or -1. */
int ttt_grade_turning_point(const TttReview *review);
