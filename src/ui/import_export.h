/* Games going in and out: files and the clipboard. A refused one leaves the game as it was. */
#pragma once

#include "ttt/ui/ui.h"

/** Opens a game file at the board, or says why not. */
void import_file(TttUi *ui, const char *path);

/** Saves the game and returns to the board, or says why not. */
void export_file(TttUi *ui, const char *path);

/** Puts the game on the clipboard, with its rules. */
void export_clipboard(TttUi *ui);

/** Tells whether the clipboard holds what is meant as a position, rather than as a name. */
bool import_is_on_clipboard(const TttUi *ui);

/** Opens the clipboard's game or position at the board, or says why not. */
void import_clipboard(TttUi *ui);
