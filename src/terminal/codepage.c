/* Prints the characters of a grid file. */
#include "codepage.h"

#include <string.h>

#include "charset.h"

/** Codes of code page 437. */
enum { FIRST_HIGH_CODE = 128, FIRST_LINE_CODE = 179, LAST_LINE_CODE = 218 };

/** The codes that have a likeness in ASCII. iconv knows none for double lines, dots and shades. */
static const struct {
    const char *codes;
    char ascii;
} LIKENESSES[] = {
    {"\xB3\xBA", '|'}, {"\xC4", '-'}, {"\xCD", '='},
    {"\xF9\xFA", '.'}, {"\xFF", ' '}, {"\xB0\xB1\xB2\xDB\xDC\xDD\xDE\xDF\xFE", '#'},
};

/** Returns the ASCII character that looks most like a code above ASCII. */
static char nearest_ascii(uint8_t code) {
    for (int index = 0; index < TTT_COUNT(LIKENESSES); index++) {
        if (strchr(LIKENESSES[index].codes, code) != NULL) {
            return LIKENESSES[index].ascii;
        }
    }
    return code >= FIRST_LINE_CODE && code <= LAST_LINE_CODE ? '+' : '?';
}

void ttt_codepage_write(const TttOutput *output, uint8_t code) {
    char bytes[sizeof "┼"] = {(char)code};
    if (code >= FIRST_HIGH_CODE &&
        (!output->is_utf8 || ttt_charset_convert("UTF-8", "CP437", (const char *)&code, 1, bytes,
                                                 sizeof bytes - 1) == 0)) {
        bytes[0] = nearest_ascii(code);
    }
    ttt_output_write(output, bytes);
}
