/* SGF's syntax, as a stream of tokens, and its escapes. */
#pragma once

#include <stdio.h>

#include "ttt/store/gamefile.h"

/** How deep a scanner goes. */
enum { TTT_SGF_MOST_DEPTH = TTT_GAMEFILE_MOST_DEPTH * TTT_GAMEFILE_OWN_HEADROOM };

/** What a scanner has just passed. */
typedef enum {
    TTT_SGF_OPEN,  /**< The "(" of a game or a variation. */
    TTT_SGF_CLOSE, /**< Its ")". */
    TTT_SGF_NODE,  /**< The ";" before a node. */
    TTT_SGF_VALUE, /**< One value of a property. */
    TTT_SGF_STRAY, /**< Text that is none of these. */
} TttSgfToken;

/** A walk through a text. Set `next` and `line`, and leave the rest zero. */
typedef struct {
    const char *next;
    int line;  /**< That of `next`. */
    int depth; /**< How many parentheses are open. */
    TttSgfToken token;
    int token_line;
    const char *text; /**< Stray text, or a value between its brackets and with its escapes. */
    size_t length;
    char name[TTT_QUOTE_LENGTH]; /**< The property's capitals, or all of a malformed name. */
    bool is_well_formed;         /**< That name is letters, with a capital among them. */
    bool is_first_value;
} TttSgfScanner;

/** A value as one line of text: without escapes, or spaces around it, and cut short if need be. */
typedef struct {
    char text[TTT_NAME_SIZE];
} TttSgfValue;

/** Moves past the "(" of the next game. Returns false if there is none. */
bool ttt_sgf_enter_game(TttSgfScanner *scanner);

/** Passes a token. Returns false after the game's last, or where it is cut short or too deep. */
bool ttt_sgf_scan(TttSgfScanner *scanner);

/** Tells whether the value at hand belongs to this property. */
bool ttt_sgf_is(const TttSgfScanner *scanner, const char *name);

/** Tells whether the value at hand is a move: B or W. */
bool ttt_sgf_is_move(const TttSgfScanner *scanner);

/** Tells whether it sets up a mark or removes one: AB, AW or AE. */
bool ttt_sgf_is_setup(const TttSgfScanner *scanner);

/** Returns the side that the PL at hand names, or TTT_EMPTY. */
TttMark ttt_sgf_named_turn(const TttSgfScanner *scanner);

/** Returns the side that a property such as B, AW or PB is about; TTT_EMPTY for AE. */
TttMark ttt_sgf_side(const char *name);

/** Returns the value at hand. */
TttSgfValue ttt_sgf_value(const TttSgfScanner *scanner);

/** Writes the value at hand without its escapes, but no zero. Returns its length, up to `most`. */
size_t ttt_sgf_unescape(const TttSgfScanner *scanner, char *text, size_t most);

/** Puts the property at hand before a sentence about it. */
TttText ttt_sgf_message(const TttSgfScanner *scanner, const char *sentence);

/** Writes a property whose value is anybody's text, unless that is empty. */
void ttt_sgf_write_text(FILE *file, const char *name, const char *text);
