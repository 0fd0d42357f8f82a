/* The card of today's puzzle, on the setup screen. */
#pragma once

#include "ttt/session/daily.h"
#include "ttt/ui/ui.h"

/** What the card knows. */
typedef struct {
    uint64_t store_version; /**< Of what follows; 0 before it is read. */
    TttDailyCard today;
} DailyCard;

/** Returns the height that the card needs as a strip of some width. */
float daily_card_height(TttUi *ui, float width);

/** Lays the card out. */
void daily_card_show(TttUi *ui, TttRect card);
