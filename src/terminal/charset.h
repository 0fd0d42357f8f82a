/* Text between UTF-8, which the program uses, and other character sets. iconv does the work. */
#pragma once

#include "ttt/terminal/console.h"

/** Converts bytes into a buffer of `room` bytes. Returns their number, or 0 if iconv cannot. */
size_t ttt_charset_convert(const char *to, const char *from, const char *bytes, size_t size,
                           char *buffer, size_t room);

/** Tells whether the terminal has a character set beyond ASCII other than UTF-8, such as Latin-1.
 */
bool ttt_charset_is_legacy(void);

/** Returns a text as a terminal that lacks UTF-8 can show it. */
TttText ttt_charset_encode(const char *text, size_t size);
