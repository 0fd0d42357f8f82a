/* The coach's findings and the scores, as lines of text. */
#pragma once

#include "ttt/coach/review.h"
#include "ttt/coach/values.h"
#include "ttt/store/store.h"
#include "ttt/terminal/console.h"

/** Prints a verdict on each judged move, the reason for each mistake, and a summary. */
void ttt_report_review(const TttOutput *output, const TttReview *review, TttNames names);

/** Prints what each move is worth: those that are proven by value, then a few estimates. */
void ttt_report_values(const TttOutput *output, TttRules rules, const TttMoveValues *values);

/** Prints the drawing moves that set traps, with the number of replies that lose. */
void ttt_report_traps(const TttOutput *output, TttRules rules, const TttTraps *traps);

/** Prints each move of a review as one line of JSON. Returns false if memory runs out. */
bool ttt_report_review_json(FILE *stream, const TttReview *review, TttNames names);

/** Prints the scores in one kind of game, as ttt_report_scores does. Returns the lines printed. */
int ttt_report_game_scores(const TttOutput *output, TttStore *store, TttGameKind game);

/** Prints the scores in all games together, in the same way. */
int ttt_report_all_scores(const TttOutput *output, TttStore *store);

/** Prints each player's name, wins, ties and losses. */
void ttt_report_scores(const TttOutput *output, TttStore *store);

/** Prints on standard error what the store has to tell, if anything. */
void ttt_report_store_notice(TttStore *store);
