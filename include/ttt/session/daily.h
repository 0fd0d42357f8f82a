/* The days of the daily puzzle: their dates, and which of them were solved. */
#pragma once

#include "ttt/store/store.h"

/** A date in the calendar, as the number of days since 1 January 1970. */
typedef int TttDay;

/** What is known of a day's puzzle without searching for it. */
typedef struct {
    TttRules rules;
    int win_in;
    bool is_solved;
    int run; /**< The solved days in a row up to this one, or up to the day before it. */
} TttDailyCard;

/** Returns today's date where the user is. */
TttDay ttt_daily_today(void);

/** Reads a date written as YYYY-MM-DD, from 1970 on. Returns false if there is no such date. */
bool ttt_daily_parse(const char *text, TttDay *day);

/** Describes a day's puzzle. `store` may be NULL. It reads the database, so keep the answer. */
TttDailyCard ttt_daily_card(TttStore *store, TttDay day);

/** Keeps a day as solved. `store` may be NULL. */
void ttt_daily_note_solved(TttStore *store, TttDay day);
