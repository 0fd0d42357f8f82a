/* Players' names: one word of letters, in any script. */
#pragma once

#include "ttt/core/mark.h"
#include "ttt/core/text.h"

/** The computer's name in files and the database. People read ttt_player_name instead. */
#define TTT_COMPUTER_NAME "Computer"

enum {
    TTT_NAME_MOST_LETTERS = 20,
    TTT_NAME_SIZE = 512, /**< Room for twenty letters with five combining marks each. */
};

/** A name in NFC. */
typedef struct {
    char text[TTT_NAME_SIZE];
} TttName;

/** What the players are called, by mark. */
typedef struct {
    const char *of[TTT_PLAYER_COUNT];
    bool is_you[TTT_PLAYER_COUNT]; /**< The only person in the game, whom a review calls "you". */
} TttNames;

/** Whether an entry is a name, and if not, why. */
typedef enum {
    TTT_NAME_OK,
    TTT_NAME_EMPTY,
    TTT_NAME_SPACE,
    TTT_NAME_DIGIT,
    TTT_NAME_SYMBOL,
    TTT_NAME_TOO_LONG,
    TTT_NAME_TAKEN,
    TTT_NAME_NOT_TEXT,
} TttNameFault;

/**
 * Reads a name. `rival` is the other player's name, or "" while there is none.
 * Fills `name` if it is accepted, and `why` if it is not.
 */
TttNameFault ttt_name_parse(const char *entry, const char *rival, TttName *name, TttText *why);

/** Says that a name is too long, for a field that could not even hold it. */
TttText ttt_name_explain_length(void);

/** Returns a name without its letter case: two names are one player's when these are equal. */
TttName ttt_name_fold(const char *name);

/** Tells whether two names are one player's. */
bool ttt_name_is_same(const char *first, const char *second);
