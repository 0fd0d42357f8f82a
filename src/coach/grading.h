/* Grades a move by what a memory of proofs holds. Nothing here searches. */
#pragma once

#include "ttt/coach/grade.h"

/** The least harm for each grade. A loss that does less than a mistake's came in a lost game. */
enum { TTT_INACCURACY_HARM = 10, TTT_MISTAKE_HARM = 20 };

/** Returns how far the chances fall, in percent. A fall counts for more if little is left. */
int ttt_grading_harm(TttVerdict before, TttVerdict after);

/** Returns a position's estimate from its best move, whose draw or loss proves nothing of it. */
TttVerdict ttt_grading_estimate(TttVerdict move);

/** Gives the position before a game's last move the value of that move, if it knows none better. */
void ttt_grading_back_up(TttProofs *proofs, const TttBoard *game);

/** Grades a game's last move anew. Its purposes and its lines stay, if they still hold. */
void ttt_grading_grade(TttProofs *proofs, const TttBoard *game, TttReviewedMove *move);
