/* The choice of a game: a row of cards with pictures, or of names to filter a list by. */
#pragma once

#include "app.h"

enum { GAME_CARD_COUNT = 6 };

/** Lays out the featured games and More, which asks for the other boards and rules. */
bool game_cards_featured(TttUi *ui, TttRect row, TttRules *rules);

/** Lays out the presets that stand under More. Both return whether `rules` changed. */
bool game_cards_more(Gui *gui, TttRect row, TttRules *rules);

/** Returns the height of a row of this width. */
float game_cards_height(const Gui *gui, float width);

/** Lays out the choice of all games, as TTT_ALL_GAMES, or of one TttGameKind. True if it changed.
 */
bool game_cards_filter(Gui *gui, TttRect rect, int *game);
