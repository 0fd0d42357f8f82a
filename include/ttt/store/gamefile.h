/* The one reader of games and positions, from a file, the clipboard or a line; and the writer. */
#pragma once

#include "ttt/core/position.h"
#include "ttt/store/record.h"
#include "ttt/store/tree.h"

enum {
    TTT_GAMEFILE_MOST_MIB = 16,        /**< A larger file is refused. */
    TTT_GAMEFILE_MOST_DEPTH = 1000,    /**< So is SGF whose variations nest deeper. */
    TTT_GAMEFILE_MOST_NODES = 1000000, /**< Of a larger tree, the rest is left out. */
};

/**
 * Reads a game file, whose format is told by its content. On success `note` is empty or says what
 * was passed over. On failure `record` is untouched and `note` names the file, place and cause.
 * Names come back safe to show, and never empty. Only our own files can seat the computer.
 * Unless `tree` is NULL it gets the variations and comments, which the caller destroys.
 */
bool ttt_gamefile_read(const char *path, TttPositionContext context, TttRecord *record,
                       TttTree **tree, TttText *note);

/**
 * Reads bytes from memory, in the same way: SGF, .psq, moves, a diagram or a drawn board. `name` is
 * what `note` calls the file; NULL for a text that was pasted or typed.
 */
bool ttt_gamefile_parse(const char *name, const char *bytes, size_t size,
                        TttPositionContext context, TttRecord *record, TttTree **tree,
                        TttText *note);

/** Tells whether a path ends in .sgf or .psq, in any letter case. */
bool ttt_gamefile_has_extension(const char *path);

/**
 * Writes a game in the format that the path's extension names, replacing the file atomically.
 * A .psq file can hold only five or more in a row: other rules are refused, with the reason.
 * SGF gets `tree`, unless that is NULL, in place of the game's own moves.
 */
bool ttt_gamefile_write(const char *path, const TttRecord *record, const TttTree *tree,
                        TttText *why);

/** Returns the text to copy for a game, which the caller frees: one line, if that says it all. */
char *ttt_gamefile_copy(const TttRecord *record);

/** Returns a game as SGF, which the caller frees; NULL without memory. `tree` may be NULL. */
char *ttt_gamefile_format(const TttRecord *record, const TttTree *tree);
