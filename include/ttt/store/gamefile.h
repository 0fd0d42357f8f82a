/* The one reader of games and positions, from a file, the clipboard or a line; and the writer. */
#pragma once

#include "ttt/core/position.h"
#include "ttt/record/record.h"
#include "ttt/store/tree.h"

enum {
    TTT_GAMEFILE_MOST_MIB = 16,        /**< A larger file is refused. */
    TTT_GAMEFILE_MOST_DEPTH = 1000,    /**< So is SGF whose variations nest deeper. */
    TTT_GAMEFILE_MOST_NODES = 1000000, /**< Of a larger tree, the rest is left out. */
    /** Our own files may be this many times as deep and as large, for what a study has added. */
    TTT_GAMEFILE_OWN_HEADROOM = 2,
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

/** Tells whether a path's format can hold variations. */
bool ttt_gamefile_holds_tree(const char *path);

/** Lists what a path's format cannot hold of a game and its tree, which may be NULL; or is empty.
 */
TttText ttt_gamefile_left_out(const char *path, const TttRecord *record, const TttTree *tree);

/**
 * Writes a game in the format that the path's extension names, replacing the file atomically. Of a
 * file with several games, only the first is replaced. SGF gets `tree`, unless that is NULL, in
 * place of the game's own moves. `note` is empty, names what was left out, or says why the file was
 * not written: a .psq file takes no game that would reopen as another.
 */
bool ttt_gamefile_write(const char *path, const TttRecord *record, const TttTree *tree,
                        TttText *note);

/** Returns the text to copy for a game, which the caller frees: one line, if that says it all. */
char *ttt_gamefile_copy(const TttRecord *record);

/** Returns a game as SGF, which the caller frees; NULL without memory. `tree` may be NULL. */
char *ttt_gamefile_format(const TttRecord *record, const TttTree *tree);
