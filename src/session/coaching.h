/* The coach at the board: hints, values and proven wins, found in the background. */
#pragma once

#include "ttt/session/situation.h"
#include "worker.h"

/** What has been asked of the coach, and what it has found. */
typedef struct {
    TttWorker *adviser; /**< Hints and proven wins, and between them the values of the moves. */
    TttProgress hint_progress;
    TttProgress win_progress;
    bool shows_values;
    bool has_values;
    bool has_all_values;
    TttHint hint;
    TttProvenLine win;
    TttValuation valuation;
} TttCoaching;

/** Returns what a front end may show, but for the review. */
TttAdvice ttt_coaching_advice(const TttCoaching *coaching);

/** Asks for a hint, a proven win or the values, in place of whichever was being worked on. */
void ttt_coaching_ask(TttCoaching *coaching, const TttJob *job);

/** Takes a hint that needs no search. */
void ttt_coaching_give_hint(TttCoaching *coaching, const TttHint *hint);

/** Tells whether the values are shown and incomplete, and nothing else comes first. */
bool ttt_coaching_needs_values(const TttCoaching *coaching);

/** Stops showing the values, and working on them. */
void ttt_coaching_hide_values(TttCoaching *coaching);

/** Drops all that was found or asked about the position, because the board has changed. */
void ttt_coaching_forget(TttCoaching *coaching);

/** Takes in what the worker has found. Returns whether there was news. */
bool ttt_coaching_collect(TttCoaching *coaching);
