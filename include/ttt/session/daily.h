/* The record of the puzzles: how each day went, the run of days, and how many have been solved. */
#pragma once

#include "ttt/session/date.h"

/** How a day stands in the calendar. Solving it before it has come changes nothing here. */
typedef enum { TTT_DAY_TO_COME, TTT_DAY_OPEN, TTT_DAY_MISSED, TTT_DAY_SOLVED } TttDayState;

/** What is known of a day's puzzle without searching for it. A text may be empty. */
typedef struct {
    TttRules rules;
    TttDayState state;
    TttDailyResult result;
    int run;          /**< The solved days in a row up to today, or up to yesterday. */
    TttText title;    /**< "Today’s puzzle", or another day's date. */
    TttText task;     /**< "Vanishing · Win in 2". */
    TttText standing; /**< "Missed", or "Solved · second try · no hint". */
    TttText summary;  /**< The date, with the tries and the hints if they are known. */
    TttText running;  /**< "5 days running". */
    TttText tomorrow; /**< "Tomorrow: Five in a row". */
    TttText share;    /**< A few lines on the result, which name no cell and no side. */
} TttDailyCard;

/** Describes a day's puzzle as it stands today. It reads the database, so keep the answer. */
TttDailyCard ttt_daily_card(TttStore *store, TttDay day, TttDay today);

/** Fills in how `count` days from `first` on stand today. */
void ttt_daily_states(TttStore *store, TttDay first, int count, TttDay today, TttDayState *states);

/** Says how many puzzles have been solved in the game that has these rules, and in all. */
TttText ttt_describe_solved(TttStore *store, TttRules rules);
