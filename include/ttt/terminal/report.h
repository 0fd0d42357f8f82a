/* The coach's findings and the scores, as lines of text. */
#pragma once

#include "ttt/coach/review.h"
#include "ttt/coach/values.h"
#include "ttt/store/store.h"
#include "ttt/terminal/output.h"

/** Prints a review's lessons without their answers and its praise, and sums the game up. */
void ttt_report_lessons(const TttOutput *output, const TttReview *review, TttNames names);

/** Prints a verdict on each judged move, and the reason for each fault, and sums the game up. */
void ttt_report_moves(const TttOutput *output, const TttReview *review, TttNames names);

/** Prints the lessons with their answers, and then the moves. */
void ttt_report_review(const TttOutput *output, const TttReview *review, TttNames names);

/** Prints what each move is worth: those that are proven by value, then a few estimates. */
void ttt_report_values(const TttOutput *output, TttRules rules, const TttMoveValues *values);

/** Prints the drawing moves that set traps, with the number of replies that lose. */
void ttt_report_traps(const TttOutput *output, TttRules rules, const TttTraps *traps);

/** Prints each player's wins, ties and losses in a game, or TTT_ALL_GAMES. Returns the lines. */
int ttt_report_scores(const TttOutput *output, TttStore *store, int game);

/** Prints on standard error what the store has to tell, if anything. */
void ttt_report_store_notice(const TttOutput *output, TttStore *store);
