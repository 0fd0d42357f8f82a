/* Games that come from files and the clipboard, and go to them, with their variations. */
#pragma once

#include "ttt/session/session.h"
#include "ttt/store/gamefile.h"

/**
 * Opens a file. `note` is empty, says what was left out, or says why the file is refused. A file
 * that names nobody is played by `players`, unless that is NULL; a computer among them is paused.
 */
bool ttt_session_open_file(TttSession *session, const char *path, TttPositionContext context,
                           const TttPlayer *players, TttText *note);

/** Opens a pasted text in the same way. The computer does not move in it until it is asked. */
bool ttt_session_paste(TttSession *session, const char *text, TttPositionContext context,
                       const TttPlayer *players, TttText *note);

/** Writes a file: the open study, or else the game with its variations, or a puzzle as set. */
bool ttt_session_save(TttSession *session, const char *path, TttText *why);

/** Returns the open study's position, or else what is on the board, as a text to free; or NULL. */
char *ttt_session_copy(const TttSession *session);
