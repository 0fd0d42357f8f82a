/* A typed move taken apart, before it is held against a board. */
#pragma once

#include <stdbool.h>

enum { TTT_NO_COLUMN = -1 };

/** A letter, a number, or one of each. */
typedef struct {
    int column;     /**< From 0, or TTT_NO_COLUMN. */
    int look_alike; /**< The Latin letter that a Cyrillic one resembles; else the same as `column`.
                     */
    bool has_number;
    int number; /**< One that is too large for any board stays too large. */
} TttEntry;

/** Takes an entry apart. Returns false unless it is a letter, a number, or one beside the other. */
bool ttt_entry_split(const char *text, TttEntry *entry);

/** Returns the bytes of the column letter at the start of a text, or 0 if there is none. */
int ttt_entry_letter_size(const char *text);

/** Returns text in Unicode's NFKC, where full-width letters are plain, to be freed; or NULL. */
char *ttt_entry_normalize(const char *text);
