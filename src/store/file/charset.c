/* Finds the character set that a file names, and lets iconv convert from it. */
#include "charset.h"

#include <iconv.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "ttt/core/reader.h"

/** No byte becomes more than this many in UTF-8, in any character set that games are written in. */
enum { MOST_GROWTH = 4 };

static const struct {
    const char *mark;
    TttCharset charset;
} BYTE_ORDER_MARKS[] = {
    {TTT_BYTE_ORDER_MARK, {"UTF-8"}}, {"\xFF\xFE", {"UTF-16LE"}}, {"\xFE\xFF", {"UTF-16BE"}}};

/** Tells whether bytes start with those of a string. */
static bool starts_with(const char *bytes, size_t size, const char *start) {
    return size >= strlen(start) && memcmp(bytes, start, strlen(start)) == 0;
}

TttCharset ttt_charset_of(const char *bytes, size_t size) {
    for (int index = 0; index < TTT_COUNT(BYTE_ORDER_MARKS); index++) {
        if (starts_with(bytes, size, BYTE_ORDER_MARKS[index].mark)) {
            return BYTE_ORDER_MARKS[index].charset;
        }
    }
    // CA is found before parsing, because in some sets a character's second byte can be a bracket.
    for (size_t at = 0; at < size; at++) {
        if (bytes[at] == 'C' && starts_with(bytes + at, size - at, "CA[")) {
            char property[sizeof "CA[]" + sizeof(TttCharset)] = "";
            memcpy(property, bytes + at,
                   size - at < sizeof property ? size - at : sizeof property - 1);
            TttCharset charset = {0};
            char end = '\0';
            if (sscanf(property, "CA[%40[A-Za-z0-9_-]%c", charset.text, &end) == 2 && end == ']') {
                return charset;
            }
        }
    }
    return (TttCharset){0};
}

/** Tells whether bytes are valid UTF-8. */
static bool is_utf8(const char *bytes, size_t size) {
    return utf8proc_decompose((const utf8proc_uint8_t *)bytes, (utf8proc_ssize_t)size, NULL, 0,
                              0) >= 0;
}

/** Converts bytes into `text`, which has room for their growth. Returns the length. */
static size_t convert(iconv_t converter, const char *bytes, size_t size, char *text) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): iconv only reads these bytes, but lacks the const
    char *next = (char *)(uintptr_t)bytes;
    char *end = text;
    size_t room = size * MOST_GROWTH;
    while (size > 0 && room > 0) {
        if (iconv(converter, &next, &size, &end, &room) == (size_t)-1 && size > 0 && room > 0) {
            *end++ = '?';
            room--;
            next++;
            size--;
        }
    }
    return (size_t)(end - text);
}

/** Makes a string of `length` bytes: without a byte-order mark, a zero or a CR. */
static void tidy(char *text, size_t length) {
    text[length] = '\0';
    char *end = text;
    for (const char *next = ttt_reader_skip_byte_order_mark(text); next < text + length; next++) {
        if (*next == '\0') {
            *end++ = TTT_CHARSET_ZERO[0];
        } else if (*next != '\r') {
            *end++ = *next;
        } else if (next[1] != '\n') {
            *end++ = '\n';
        }
    }
    *end = '\0';
}

char *ttt_charset_decode(const char *bytes, size_t size, const char *charset) {
    char *text = malloc(size * MOST_GROWTH + 1);
    if (text == NULL) {
        return NULL;
    }
    iconv_t converter = charset[0] != '\0' ? iconv_open("UTF-8", charset) : NULL;
    if (converter == NULL || (intptr_t)converter == -1) {
        converter = is_utf8(bytes, size) ? NULL : iconv_open("UTF-8", "ISO-8859-1");
    }
    if (converter == NULL || (intptr_t)converter == -1) {
        tidy(memcpy(text, bytes, size), size);
    } else {
        tidy(text, convert(converter, bytes, size, text));
        iconv_close(converter);
    }
    return text;
}
