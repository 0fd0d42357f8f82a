/* From a file's bytes to a string of UTF-8. */
#pragma once

#include "ttt/core/text.h"

/** ASCII's "substitute", which stands for a zero byte. A zero would end the string early. */
#define TTT_CHARSET_ZERO "\x1A"

/** A character set's name, for iconv. */
typedef struct {
    char text[41];
} TttCharset;

/** A text, and what is doubtful about it. */
typedef struct {
    char *text;       /**< The caller frees it. It is NULL if memory has run out. */
    size_t doubt_end; /**< Just after the first character that may be wrong; 0 if none may. */
    TttText doubt;    /**< Why it may be. */
} TttDecoded;

/** Returns the set that a byte-order mark, or else SGF's CA as browsers take it, names; or "". */
TttCharset ttt_charset_of(const char *bytes, size_t size);

/** Tells whether a set has two bytes even for a character of ASCII. */
bool ttt_charset_is_wide(TttCharset charset);

/**
 * Decodes bytes. Those of no set, or of one that the system does not know, are UTF-8
 * if they are valid as that, and otherwise Latin-1. A byte that does not belong becomes "?", and
 * every line ends in a lone LF.
 */
TttDecoded ttt_charset_decode(const char *bytes, size_t size, TttCharset charset);
