/* The commands that call on the coach. */
#pragma once

#include "sitting.h"

/** Prints the best move, and why. */
void ttt_coaching_hint(TttSitting *sitting, const char *argument);

/** Prints what every move is worth. */
void ttt_coaching_values(TttSitting *sitting, const char *argument);

/** Prints the moves of a proven win for either side. */
void ttt_coaching_show_win(TttSitting *sitting, const char *argument);

/** Lets the person take the losing side of a proven win. */
void ttt_coaching_defend(TttSitting *sitting, const char *argument);

/** Prints the review of the game. */
void ttt_coaching_review(TttSitting *sitting, const char *argument);

/** Plays on from before the move of this number, or else from the game's turning point. */
void ttt_coaching_retry(TttSitting *sitting, const char *argument);

/** Sets a puzzle: "N" for a win in N on this board; a game or a board may follow. */
void ttt_coaching_puzzle(TttSitting *sitting, const char *argument);

/** Sets the puzzle of a date, or today's. */
void ttt_coaching_daily(TttSitting *sitting, const char *argument);

/** Waits for the puzzle that has just been asked for, and presents it or says why there is none. */
void ttt_coaching_await_puzzle(TttSitting *sitting);

/** Leaves an exercise. */
void ttt_coaching_back(TttSitting *sitting, const char *argument);
