/* The choice of the game that a list is about. Five in a row is a game of its own here. */
#pragma once

#include "ttt/ui/ui.h"

/** The option that lets every game through. */
enum { GAME_FILTER_ALL };

/** Returns an option as the store's queries take it. */
int game_filter_game(int option);

/** Lays the choice out. `choose` is called when another option is chosen. */
void game_filter_show(TttUi *ui, TttRect rect, int chosen, void (*choose)(TttUi *ui, int option));
