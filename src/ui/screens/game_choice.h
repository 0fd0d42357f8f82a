/* The choice of a game: a row of cards, the More screen of other rules. */
#pragma once

#include "kit/gui.h"

/**
 * Lays out the featured games at the top of a page's body, as one control. Its last card asks for
 * the More screen.
 */
void game_choice_show_cards(TttUi *ui, TttRect *body, TttRules *rules);
