/* The card of a day's puzzle, and what the screens about the daily puzzle share. */
#pragma once

#include "kit/gui.h"
#include "ttt/session/daily.h"

/** What a card knows. */
typedef struct {
    uint64_t store_version; /**< Of what follows; 0 before it is read. */
    TttDay day;
    TttDay today;
    TttDailyCard facts;
} DailyCard;

/** Returns today's date, and asks for an update when the next day begins. */
TttDay daily_today(Gui *gui);

/** Returns who takes the next puzzle: whoever's result is open, or else the setup screen's name. */
TttName daily_solver(const TttUi *ui);

/** Draws a day as a disc: a tick once it is solved, and else a few characters. */
void daily_draw_day(Gui *gui, TttRect room, TttDayState state, const char *label);

/** Makes a card that of a day. Returns whether it had to read the database for that. */
bool daily_card_follow(const TttUi *ui, DailyCard *card, TttDay day, TttDay today);

/** Returns the label of the button that starts a card's puzzle. */
const char *daily_card_label(const DailyCard *card);

/** Draws a card's position; until that has been made, its empty board. */
void daily_card_draw_position(TttUi *ui, TttRect room, const DailyCard *card);

/** Returns the height that today's card needs as a strip of some width. */
float daily_card_height(TttUi *ui, float width);

/** Lays today's card out, on the setup screen. */
void daily_card_show(TttUi *ui, TttRect card);
