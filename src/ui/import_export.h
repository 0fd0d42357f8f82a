/* Games going in and out: files, links and the clipboard. A refused one leaves the game as it was.
 */
#pragma once

#include "ttt/ui/ui.h"

/** Opens a game file at the board, or brings back the games of a backup; or says why not. */
void import_file(TttUi *ui, const char *path);

/** Saves the game and returns to the board, or says why not. */
void export_file(TttUi *ui, const char *path);

/** Saves all games as a backup, and says how that went. Returns whether it is saved. */
bool export_backup(TttUi *ui, const char *path);

/** Shares some lines, in a browser with a link to the board. Without a sheet it copies them. */
void export_share(TttUi *ui, const char *lines);

/** Shares a link, or without a sheet copies it. */
void export_link(TttUi *ui, const char *link);

/** Puts the game on the clipboard, with its rules. */
void export_clipboard(TttUi *ui);

/** Tells whether the clipboard holds what is meant as a position, rather than as a name. */
bool import_is_on_clipboard(const TttUi *ui);

/** Opens the clipboard's game at the board, or asks about its invitation; or says why not. */
void import_clipboard(TttUi *ui);

/** Does the same for a text that was typed. */
void import_text(TttUi *ui, const char *text);

/** Does the same for a link's text, which means the same whatever is chosen on this device. */
void import_link(TttUi *ui, const char *text);
