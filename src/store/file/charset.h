/* From a file's bytes to a string of UTF-8. */
#pragma once

#include <stddef.h>

/**
 * Decodes a game file by its byte-order mark, by SGF's CA property, or else as UTF-8 or Latin-1.
 * Every line then ends in a lone LF. A file that lies about its character set may still hold bytes
 * that are not UTF-8. The caller frees the string; it is NULL if memory has run out.
 */
char *ttt_charset_decode(const char *bytes, size_t size);
