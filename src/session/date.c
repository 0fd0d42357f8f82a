/* Days in the Gregorian calendar. Their names come from our own catalogues, not from a locale. */
#include "ttt/session/date.h"

#include <string.h>

#include "ttt/core/number.h"
#include "ttt/core/system.h"

enum { FIRST_YEAR = 1970, LAST_YEAR = 9999, TM_FIRST_YEAR = 1900, MONTHS = 12, LONGEST_YEAR = 366 };

enum {
    FIRST_WEEKDAY = 3,               /**< 1 January 1970 was a Thursday. */
    LONGEST_DAY_SECONDS = 49 * 3600, /**< Even where the date line is moved. */
};

/** Each month in a date, and on its own, since some languages decline it. */
static const struct {
    const char *in_date;
    const char *alone;
} MONTH_NAMES[MONTHS] = {
    // TRANSLATORS: a date, from its day and year; then a calendar's heading. So for every month.
    {N_("%d January %d"), N_("January %d")},
    {N_("%d February %d"), N_("February %d")},
    {N_("%d March %d"), N_("March %d")},
    {N_("%d April %d"), N_("April %d")},
    {N_("%d May %d"), N_("May %d")},
    {N_("%d June %d"), N_("June %d")},
    {N_("%d July %d"), N_("July %d")},
    {N_("%d August %d"), N_("August %d")},
    {N_("%d September %d"), N_("September %d")},
    {N_("%d October %d"), N_("October %d")},
    {N_("%d November %d"), N_("November %d")},
    {N_("%d December %d"), N_("December %d")},
};

static const struct {
    const char *whole;
    const char *brief;
} WEEKDAY_NAMES[TTT_WEEK_DAYS] = {
    // TRANSLATORS: a weekday; then the same in two or three letters, over a calendar's column.
    {N_("Monday"), N_("Mon")},   {N_("Tuesday"), N_("Tue")}, {N_("Wednesday"), N_("Wed")},
    {N_("Thursday"), N_("Thu")}, {N_("Friday"), N_("Fri")},  {N_("Saturday"), N_("Sat")},
    {N_("Sunday"), N_("Sun")},
};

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

/** Returns the date at a moment, where the user is. */
static TttDay day_at(int64_t seconds) {
    struct tm local = {0};
    if (!ttt_system_local_time(seconds, &local) || local.tm_year + TM_FIRST_YEAR < FIRST_YEAR) {
        return 0;
    }
    return first_day_of(local.tm_year + TM_FIRST_YEAR, 1) + local.tm_yday;
}

TttDay ttt_daily_today(void) {
    return day_at(time(NULL));
}

TttLocalTime ttt_daily_local_time(int64_t seconds) {
    TttLocalTime clock = {day_at(seconds), LONGEST_DAY_SECONDS};
    // A day may lack an hour, even its first, or have one twice. So its end is found by halving.
    int still_today = 0;
    while (clock.seconds_left - still_today > 1) {
        const int middle = (still_today + clock.seconds_left) / 2;
        if (day_at(seconds + middle) > clock.today) {
            clock.seconds_left = middle;
        } else {
            still_today = middle;
        }
    }
    return clock;
}

TttDate ttt_daily_date(TttDay day) {
    int year = FIRST_YEAR - 1 + day / LONGEST_YEAR;
    int month = 1;
    while (first_day_of(year + 1, 1) <= day) {
        year++;
    }
    while (month < MONTHS && first_day_of(year, month + 1) <= day) {
        month++;
    }
    const int number = day - first_day_of(year, month) + 1;
    const int weekday = (day % TTT_WEEK_DAYS + TTT_WEEK_DAYS + FIRST_WEEKDAY) % TTT_WEEK_DAYS;
    return (TttDate){.day_of_month = number,
                     .month_length = first_day_of(year, month + 1) - first_day_of(year, month),
                     .weekday = weekday,
                     .weekday_name = _(WEEKDAY_NAMES[weekday].whole),
                     .weekday_short = _(WEEKDAY_NAMES[weekday].brief),
                     .words = ttt_text(_(MONTH_NAMES[month - 1].in_date), number, year),
                     .month = ttt_text(_(MONTH_NAMES[month - 1].alone), year),
                     .digits = ttt_text("%04d-%02d-%02d", year, month, number)};
}

bool ttt_daily_parse(const char *text, TttDay *day) {
    int parts[3] = {0};
    ttt_number_parse_list(text, "-", parts, TTT_COUNT(parts));
    *day =
        first_day_of(ttt_clamp(parts[0], FIRST_YEAR, LAST_YEAR), ttt_clamp(parts[1], 1, MONTHS)) +
        ttt_clamp(parts[2], 1, TTT_LONGEST_MONTH) - 1;
    // Whatever is no date, such as 30 February, has become one that is written otherwise.
    return strcmp(ttt_daily_date(*day).digits.text, text) == 0;
}
