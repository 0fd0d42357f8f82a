/* The calendar of the daily puzzle, from which a day that was missed is opened. */
#pragma once

#include "screens/daily_card.h"

/** The screen's state. */
typedef struct {
    TttDay chosen; /**< Its month is the one that is shown. */
    bool is_away;  /**< The chosen day was opened from here, so the calendar comes back to it. */
    DailyCard card;
    TttDayState states[TTT_LONGEST_MONTH];
} CalendarScreen;
