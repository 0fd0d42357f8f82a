/* Games going in and out: files and the clipboard. A refused one leaves the game as it was. */
#pragma once

#include "ttt/ui/ui.h"

/** Opens a game file at the board, or says why not. */
void exchange_open_file(TttUi *ui, const char *path);

/** Saves the game and returns to the board, or says why not. */
void exchange_save_file(TttUi *ui, const char *path);

/** Puts the game's moves on the clipboard. */
void exchange_copy_moves(TttUi *ui);

/** Plays the clipboard's moves on an empty board with the same rules and players. */
void exchange_paste_moves(TttUi *ui);
