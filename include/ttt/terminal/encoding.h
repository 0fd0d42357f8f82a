/* Text between UTF-8, which the program uses, and the terminal's character set. */
#pragma once

#include <iconv.h>
#include <stdint.h>

#include "ttt/core/text.h"

/** A terminal's character set, with a converter for each direction that needs one. */
typedef struct {
    bool is_utf8;
    bool is_legacy;  /**< It goes beyond ASCII in another way, as Latin-1 does. */
    iconv_t encoder; /**< From UTF-8; or, if that is the terminal's own, from code page 437. */
    iconv_t decoder; /**< To UTF-8, from a legacy set only. */
} TttEncoding;

/** Opens the converters for a character set, which is named as iconv names it. */
TttEncoding ttt_encoding_open(const char *charset);

/** Closes them. */
void ttt_encoding_close(const TttEncoding *encoding);

/** Returns the first bytes of a text as the terminal can show them. */
TttText ttt_encoding_encode(const TttEncoding *encoding, const char *text, size_t size);

/** Turns typed bytes into UTF-8. Returns its length, or 0 if they are to be read as they are. */
size_t ttt_encoding_decode(const TttEncoding *encoding, const char *bytes, size_t size,
                           TttText *decoded);

/** Returns a printable character of code page 437, the IBM PC's, or else the nearest in ASCII. */
TttText ttt_encoding_glyph(const TttEncoding *encoding, uint8_t code);
