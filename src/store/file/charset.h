/* From a file's bytes to a string of UTF-8. */
#pragma once

#include <stddef.h>

/** ASCII's "substitute", which stands for a zero byte. A zero would end the string early. */
#define TTT_CHARSET_ZERO "\x1A"

/** A character set's name, as iconv knows it. */
typedef struct {
    char text[41];
} TttCharset;

/** Returns the set that a byte-order mark or else SGF's CA names; "" if there is neither. */
TttCharset ttt_charset_of(const char *bytes, size_t size);

/**
 * Decodes bytes. Those of no set, or of one that iconv does not know, are UTF-8 if they are valid
 * as that, and otherwise Latin-1. A byte that does not belong becomes "?", and every line ends in a
 * lone LF. The caller frees the string; it is NULL if memory has run out.
 */
char *ttt_charset_decode(const char *bytes, size_t size, const char *charset);
