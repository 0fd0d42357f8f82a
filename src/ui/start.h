/* The ways to put something on the board. Each starts it in the session, and asks for the board. */
#pragma once

#include "ttt/ui/ui.h"

/** Starts a new game. */
void start_game(TttUi *ui, TttRules rules, const TttPlayer *players);

/** Goes on with a stored game, or one from a file. */
void start_record(TttUi *ui, const TttRecord *record);

/** Starts a puzzle of the kind that is chosen on the puzzle screen. */
void start_puzzle(TttUi *ui);

/** Lets the person play the game's move `index` again. */
void start_retry(TttUi *ui, int index);
