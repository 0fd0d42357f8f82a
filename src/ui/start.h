/* The ways to put something on the board. Each starts it in the session, and asks for the board. */
#pragma once

#include "app.h"

/** Returns the first name on the setup screen, or a stand-in if that is no name. */
TttName start_player_name(const TttUi *ui);

/** Asks for the board, once the session has what is to stand on it. */
void start_board(TttUi *ui, Screen origin);

/** Starts a new game, and with a `first_to` above 0 a new match. */
void start_game(TttUi *ui, TttRules rules, const TttPlayer *players, int first_to);

/** Goes on with a stored game, or one from a file. */
void start_record(TttUi *ui, const TttRecord *record);

/** Starts a puzzle. Like every exercise, it leads back to `origin` when it is left. */
void start_puzzle(TttUi *ui, TttRules rules, int win_in, Screen origin);

/** Starts a day's puzzle. */
void start_daily(TttUi *ui, TttDay day, Screen origin);

/** Lets the person play the game's move `index` again. It leads back to the review. */
void start_retry(TttUi *ui, int index);

/** Lets the person, who is to move, defend against a proven win, and see each defence answered. */
void start_defence(TttUi *ui, const TttBoard *board, Screen origin);

/** Opens the analysis board on an empty board of the game that is chosen. */
void start_analysis(TttUi *ui);
