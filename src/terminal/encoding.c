/* Converts text to and from the terminal's character set. iconv does the work. */
#include "ttt/terminal/encoding.h"

#include <string.h>
#include <utf8proc.h>

/** Codes of code page 437. */
enum { FIRST_HIGH_CODE = 128, FIRST_LINE_CODE = 179, LAST_LINE_CODE = 218 };

/** What systems call the character set of the C locale. */
static const char *const ASCII_NAMES[] = {"ANSI_X3.4-1968", "US-ASCII", "ASCII"};

/** The codes that have a likeness in ASCII. iconv knows none for double lines, dots and shades. */
static const struct {
    const char *codes;
    char ascii;
} LIKENESSES[] = {
    {"\xB3\xBA", '|'}, {"\xC4", '-'}, {"\xCD", '='},
    {"\xF9\xFA", '.'}, {"\xFF", ' '}, {"\xB0\xB1\xB2\xDB\xDC\xDD\xDE\xDF\xFE", '#'},
};

/** Opens a converter; or returns NULL. */
static iconv_t open_converter(const char *to, const char *from) {
    iconv_t converter = iconv_open(to, from);
    return (intptr_t)converter != -1 ? converter : NULL;
}

TttEncoding ttt_encoding_open(const char *charset) {
    if (strcmp(charset, "UTF-8") == 0) {
        return (TttEncoding){.is_utf8 = true, .encoder = open_converter(charset, "CP437")};
    }
    bool is_legacy = true;
    for (int index = 0; index < TTT_COUNT(ASCII_NAMES); index++) {
        is_legacy = is_legacy && !ttt_text_is_keyword(charset, ASCII_NAMES[index]);
    }
    return (TttEncoding){
        .is_legacy = is_legacy,
        .encoder = open_converter(ttt_text("%s//TRANSLIT", charset).text, "UTF-8"),
        .decoder = is_legacy ? open_converter("UTF-8", charset) : NULL,
    };
}

void ttt_encoding_close(const TttEncoding *encoding) {
    if (encoding->encoder != NULL) {
        iconv_close(encoding->encoder);
    }
    if (encoding->decoder != NULL) {
        iconv_close(encoding->decoder);
    }
}

/** Converts bytes into an empty text. Returns its length, or 0 if there is no way. */
static size_t convert(iconv_t converter, const char *bytes, size_t size, TttText *text) {
    if (converter == NULL) {
        return 0;
    }
    // iconv only reads its input, but does not declare it const.
    char *input = NULL;
    memcpy((void *)&input, (const void *)&bytes, sizeof input);
    char *end = text->text;
    size_t room = sizeof text->text - 1;
    const bool is_whole = iconv(converter, &input, &size, &end, &room) != (size_t)-1;
    // A converter may hold a letter back for an accent, and none must reach the next text.
    iconv(converter, NULL, NULL, &end, &room);
    return is_whole ? (size_t)(end - text->text) : 0;
}

/** Tells whether a character can be part of a name. */
static bool is_letter(utf8proc_int32_t character) {
    const utf8proc_category_t category = utf8proc_category(character);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ME;
}

TttText ttt_encoding_encode(const TttEncoding *encoding, const char *text, size_t size) {
    TttText encoded = {0};
    for (size_t at = 0, length = 0; at < size; at += length) {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t found = utf8proc_iterate((const utf8proc_uint8_t *)text + at,
                                                        (utf8proc_ssize_t)(size - at), &character);
        length = found > 0 ? (size_t)found : 1;
        TttText bytes = {0};
        // In the C locale what is typed is read as UTF-8, so a name goes back out as it came.
        if (length == 1 || encoding->is_utf8 || (is_letter(character) && !encoding->is_legacy)) {
            memcpy(bytes.text, text + at, length);
        } else if (convert(encoding->encoder, text + at, length, &bytes) == 0) {
            bytes = (TttText){"?"};
        }
        strncat(encoded.text, bytes.text, sizeof encoded.text - strlen(encoded.text) - 1);
    }
    return encoded;
}

size_t ttt_encoding_decode(const TttEncoding *encoding, const char *bytes, size_t size,
                           TttText *decoded) {
    *decoded = (TttText){0};
    return convert(encoding->decoder, bytes, size, decoded);
}

/** Returns the ASCII character that looks most like a code. */
static char nearest_ascii(uint8_t code) {
    for (int index = 0; index < TTT_COUNT(LIKENESSES); index++) {
        if (strchr(LIKENESSES[index].codes, code) != NULL) {
            return LIKENESSES[index].ascii;
        }
    }
    if (code < FIRST_HIGH_CODE) {
        return (char)code;
    }
    return code >= FIRST_LINE_CODE && code <= LAST_LINE_CODE ? '+' : '?';
}

TttText ttt_encoding_glyph(const TttEncoding *encoding, uint8_t code) {
    TttText glyph = {0};
    return encoding->is_utf8 && convert(encoding->encoder, (const char *)&code, 1, &glyph) > 0
               ? glyph
               : (TttText){{nearest_ascii(code)}};
}
