/* The symbols of a drawing, whatever characters they are spelled with, line by line. */
#pragma once

#include "ttt/core/text.h"

/** What a symbol looks like. What it means is settled when the whole board is known. */
typedef enum {
    TTT_SYMBOL_X,
    TTT_SYMBOL_O,
    TTT_SYMBOL_RING, /**< "○", which is an O beside an X and white beside black. */
    TTT_SYMBOL_RED,
    TTT_SYMBOL_YELLOW,
    TTT_SYMBOL_BLUE,
    TTT_SYMBOL_GREEN,
    TTT_SYMBOL_BLACK,
    TTT_SYMBOL_WHITE,
    TTT_SYMBOL_ZERO,
    TTT_SYMBOL_ONE,
    TTT_SYMBOL_TWO,
    TTT_SYMBOL_MINUS_ONE,
    TTT_SYMBOL_NUMBER, /**< Any other. */
    TTT_SYMBOL_FILLER, /**< A sign such as "*", which is an empty cell only if no other is. */
    TTT_SYMBOL_EMPTY,
    TTT_SYMBOL_DASH,
    TTT_SYMBOL_FLOOR, /**< An underscore. */
    TTT_SYMBOL_CROSSING,
    TTT_SYMBOL_LEVEL, /**< A stroke that is never a cell. */
    TTT_SYMBOL_BAR,
    TTT_SYMBOL_COMMA,   /**< Also a semicolon or a tab. */
    TTT_SYMBOL_UNKNOWN, /**< One character. */
    TTT_SYMBOL_WORD,
    TTT_SYMBOL_SPACE, /**< Also a bracket or the like. It makes no token. */
} TttSymbol;

/** A set of symbols. */
typedef uint32_t TttSymbols;

/** The set of one symbol, by the last part of its name. */
#define TTT_ONLY(name) ((TttSymbols)1 << TTT_SYMBOL_##name)

/** The sets that several readers ask about. */
enum {
    TTT_MARKS = TTT_ONLY(ZERO) - 1,
    TTT_SMALL_NUMBERS = TTT_ONLY(ZERO) | TTT_ONLY(ONE) | TTT_ONLY(TWO) | TTT_ONLY(MINUS_ONE),
    TTT_NUMBERS = TTT_SMALL_NUMBERS | TTT_ONLY(NUMBER),
    TTT_BLANKS = TTT_ONLY(EMPTY) | TTT_ONLY(DASH) | TTT_ONLY(FLOOR) | TTT_ONLY(CROSSING),
    TTT_CELLS = TTT_MARKS | TTT_SMALL_NUMBERS | TTT_BLANKS | TTT_ONLY(FILLER),
    TTT_DIVIDERS = TTT_ONLY(BAR) | TTT_ONLY(COMMA),
    TTT_RULING = (TTT_BLANKS & ~TTT_ONLY(EMPTY)) | TTT_ONLY(LEVEL) | TTT_DIVIDERS,
};

/** One symbol in a text. */
typedef struct {
    TttSymbol symbol;
    int number; /**< A number's value. */
    const char *text;
    int size;
} TttToken;

/** The tokens of a line, or of a part of one. */
typedef struct {
    const TttToken *tokens;
    int count;
    const char *text;
    const char *end;
    bool follows_gap; /**< A blank line comes before it, or the end of a diagram with slashes. */
} TttTokenLine;

/** The lines of a text that have any tokens. A slash ends a line too. */
typedef struct {
    TttToken *tokens;
    TttTokenLine *lines;
    int count;
} TttPage;

/** Splits a text, which has to outlive the page. Returns false without memory. */
bool ttt_page_read(const char *text, TttPage *page);

/** Frees what a page holds. */
void ttt_page_release(TttPage *page);

/** Tells whether a token is one of a set. */
static inline bool ttt_token_is(const TttToken *token, TttSymbols symbols) {
    return (symbols >> token->symbol & 1) != 0;
}

/** Counts the tokens of a line that are in a set. */
int ttt_tokens_count(const TttTokenLine *line, TttSymbols symbols);

/** Tells whether a line starts with cells that have nothing between them. */
bool ttt_tokens_are_compact(const TttTokenLine *line);

/** Returns some bytes of a text, safe to show. */
TttText ttt_tokens_quote(const char *text, const char *end);

/** Returns the refusal of a token that nothing accounts for. */
TttText ttt_token_refusal(const TttToken *token);
