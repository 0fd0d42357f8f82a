/* The result of a day's puzzle, which comes up once that is solved. */
#pragma once

#include "screens/daily_card.h"

/** The screen's state. */
typedef struct {
    uint64_t seen_version; /**< Of the board, so that a solving move is noticed once. */
    bool is_due;           /**< The screen has yet to open for that move. */
    int64_t due_ms;
    int64_t showered_at_ms;
    DailyCard card;
    TttDayState week[TTT_WEEK_DAYS]; /**< It ends with today. */
} SolvedScreen;

/** Opens the screen a moment after a day's puzzle is solved, and closes it if that is undone. */
void solved_watch(TttUi *ui);
