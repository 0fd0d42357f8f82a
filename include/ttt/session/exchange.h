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

/** Lists what saving to a path would leave out, for a question beforehand; or is empty. */
TttText ttt_session_left_out(TttSession *session, const char *path);

/**
 * Writes a file: the game with its variations and any position being set up, or a puzzle as set.
 * `note` is empty, names what was left out, or says why nothing was written.
 */
bool ttt_session_save(TttSession *session, const char *path, TttText *note);

/**
 * Returns the open study's position, or else what is on the board, as a text to free; or NULL. A
 * whole one is SGF, as a file would get it: with the players, the variations and the comments.
 */
char *ttt_session_copy(TttSession *session, bool is_whole);
