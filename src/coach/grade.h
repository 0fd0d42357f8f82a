/* Grades a move by what is remembered of the positions before and after it. Nothing searches. */
#pragma once

#include "ttt/coach/review.h"

/** How far a player's chances fall, in percent, for each grade. */
enum { TTT_INACCURACY_FALL = 10, TTT_MISTAKE_FALL = 20 };

/** With chances below this percentage a game looks lost, and no move is blamed for losing it. */
enum { TTT_LOOKS_LOST_PERCENT = 20 };

/** Returns how far the chances fall from one verdict to another, in percent. */
int ttt_grade_fall(TttVerdict before, TttVerdict after);

/** Gives the position before a game's last move the value of that move, if it knows none better. */
void ttt_grade_back_up(TttProofs *proofs, const TttBoard *game);

/** Grades a game's last move anew. Its purpose stays, and its variation if that still holds. */
void ttt_grade_last_move(TttProofs *proofs, const TttBoard *game, TttReviewedMove *move);

/** Returns the index of the judged move at which the game swung most, or -1. */
int ttt_grade_turning_point(const TttReview *review);
