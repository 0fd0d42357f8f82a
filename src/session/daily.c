/* The days of the daily puzzle, in the Gregorian calendar and without any time zone. */
#include "ttt/session/daily.h"

#include <string.h>

#include "ttt/coach/puzzle.h"
#include "ttt/core/number.h"
#include "ttt/core/system.h"

enum { FIRST_YEAR = 1970, LAST_YEAR = 9999, MONTHS = 12, LONGEST_MONTH = 31 };

/** Counts the leap years from year 1 to a year. */
static int leap_years_to(int year) {
    return year / 4 - year / 100 + year / 400;
}

/** Returns the day on which a month, from 1, begins. Month 13 is the next year's January. */
static TttDay first_day_of(int year, int month) {
    static const int BEFORE[] = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365};
    const int leap_days =
        leap_years_to(month > 2 ? year : year - 1) - leap_years_to(FIRST_YEAR - 1);
    return (year - FIRST_YEAR) * BEFORE[MONTHS] + leap_days + BEFORE[month - 1];
}

TttDay ttt_daily_today(void) {
    struct tm now = {0};
    if (!ttt_system_local_time(time(NULL), &now) || now.tm_year + 1900 < FIRST_YEAR) {
        return 0;
    }
    return first_day_of(now.tm_year + 1900, 1) + now.tm_yday;
}

/** Writes a date as YYYY-MM-DD. */
static TttText format_date(TttDay day) {
    int year = FIRST_YEAR + day / 366;
    int month = 1;
    while (first_day_of(year + 1, 1) <= day) {
        year++;
    }
    while (first_day_of(year, month + 1) <= day) {
        month++;
    }
    return ttt_text("%04d-%02d-%02d", year, month, day - first_day_of(year, month) + 1);
}

bool ttt_daily_parse(const char *text, TttDay *day) {
    int parts[3] = {0};
    ttt_number_parse_list(text, "-", parts, TTT_COUNT(parts));
    *day =
        first_day_of(ttt_clamp(parts[0], FIRST_YEAR, LAST_YEAR), ttt_clamp(parts[1], 1, MONTHS)) +
        ttt_clamp(parts[2], 1, LONGEST_MONTH) - 1;
    // Whatever is no date, such as 30 February, has become one that is written otherwise.
    return strcmp(format_date(*day).text, text) == 0;
}

TttDailyCard ttt_daily_card(TttStore *store, TttDay day) {
    const TttDailyPlan plan = ttt_daily_plan(day);
    const TttText date = format_date(day);
    return (TttDailyCard){.rules = plan.rules,
                          .win_in = plan.win_in,
                          .is_solved = store != NULL && ttt_store_is_daily_solved(store, date.text),
                          .run = store != NULL ? ttt_store_daily_run(store, date.text) : 0};
}

void ttt_daily_note_solved(TttStore *store, TttDay day) {
    if (store != NULL) {
        ttt_store_solve_daily(store, format_date(day).text);
    }
}
