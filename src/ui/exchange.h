/* Games going in and out: files and the clipboard. A refused one leaves the game as it was. */
#pragma once

#include "ttt/ui/ui.h"

/** Opens a game file at the board, or says why not. */
void exchange_open_file(TttUi *ui, const char *path);

/** Saves the game and returns to the board, or says why not. */
void exchange_save_file(TttUi *ui, const char *path);

/** Puts the game on the clipboard, with its rules. */
void exchange_copy(TttUi *ui);

/** Tells whether the clipboard holds what is meant as a position, rather than as a name. */
bool exchange_can_paste(const TttUi *ui);

/** Opens the clipboard's game or position at the board, or says why not. */
void exchange_paste(TttUi *ui);
