/* The dates of the daily puzzle: today's, reading one, and putting one into words. */
#pragma once

#include "ttt/store/store.h"

enum { TTT_WEEK_DAYS = 7, TTT_LONGEST_MONTH = 31 };

/** What a clock says where the user is. */
typedef struct {
    TttDay today;
    int seconds_left; /**< Until the next day begins, whatever daylight saving does meanwhile. */
} TttLocalTime;

/** A day's place in the calendar, and its names in the user's language. */
typedef struct {
    int day_of_month; /**< From 1. */
    int month_length;
    int weekday;               /**< From 0, for Monday. */
    const char *weekday_name;  /**< "Tuesday". */
    const char *weekday_short; /**< "Tue". */
    TttText words;             /**< "29 December 2026". */
    TttText month;             /**< "December 2026". */
    TttText digits;            /**< "2026-12-29". */
} TttDate;

/** Returns today's date where the user is. */
TttDay ttt_daily_today(void);

/** Reads the user's clock at a moment, given in seconds since 1970. */
TttLocalTime ttt_daily_local_time(int64_t seconds);

/** Reads a date written as YYYY-MM-DD, from 1970 on. Returns false if there is no such date. */
bool ttt_daily_parse(const char *text, TttDay *day);

/** Returns a day's date. */
TttDate ttt_daily_date(TttDay day);
