/* Game files: SGF and Piskvork's .psq. */
#pragma once

#include "ttt/store/record.h"

enum {
    TTT_GAMEFILE_MOST_MIB = 16,     /**< A larger file is refused. */
    TTT_GAMEFILE_MOST_DEPTH = 1000, /**< So is SGF whose variations nest deeper. */
};

/** The user's word on what a file leaves unsaid. Zero is "not given". */
typedef struct {
    int width;
    int height;
    int line;
    bool exact;
} TttFileDefaults;

/**
 * Reads a game file, whose format is told by its content. On success `note` is empty or says what
 * was passed over. On failure `record` is untouched and `note` names the file, place and cause.
 * Names come back safe to show, and never empty. Only our own SGF can seat the computer.
 */
bool ttt_gamefile_read(const char *path, TttFileDefaults defaults, TttRecord *record,
                       TttText *note);

/** Reads a file's bytes from memory, in the same way. `name` is what `note` calls the file. */
bool ttt_gamefile_parse(const char *name, const char *bytes, size_t size, TttFileDefaults defaults,
                        TttRecord *record, TttText *note);

/** Tells whether a path ends in .sgf or .psq, in any letter case. */
bool ttt_gamefile_has_extension(const char *path);

/**
 * Writes a game in the format that the path's extension names, replacing the file atomically.
 * A .psq file can hold only five or more in a row: other rules are refused, with the reason.
 */
bool ttt_gamefile_write(const char *path, const TttRecord *record, TttText *why);
