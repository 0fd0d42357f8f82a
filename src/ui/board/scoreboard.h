/* The two players' cards, with the score of their series. */
#pragma once

#include "kit/gui.h"
#include "ttt/session/situation.h"

/** Draws the cards side by side in a row. Each player keeps their place when the marks swap. */
void scoreboard_draw_row(Gui *gui, TttRect row, const TttSituation *now, const TttRecord *game);

/** Draws them one over the other at the top of a column, and cuts off what they take. */
void scoreboard_draw_column(Gui *gui, TttRect *column, const TttSituation *now,
                            const TttRecord *game);

/** Says how many ties there have been: "2 ties". Empty for none. */
TttText scoreboard_ties(TttSeries series);

/** Names a game's players in one line: "Ada against Bo". */
TttText scoreboard_pairing(const TttRecord *game);
