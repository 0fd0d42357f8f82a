/* Today's puzzle: starting it, and keeping the days on which it was solved. */
#pragma once

#include "ttt/session/session.h"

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

/** Writes a date as YYYY-MM-DD. */
TttText ttt_daily_format(TttDay day);

/** Describes a day's puzzle. `store` may be NULL. It reads the database, so keep the answer. */
TttDailyCard ttt_daily_card(TttStore *store, TttDay day);

/** Starts a day's puzzle, as ttt_session_start_puzzle starts any other. */
void ttt_session_start_daily(TttSession *session, TttDay day, const char *name);
