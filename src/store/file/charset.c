#include "charset.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

#include "ttt/core/text.h"

/** No byte becomes more than this many in UTF-8, in any character set that games are written in. */
enum { MOST_GROWTH = 4, LONGEST_NAME = 40 };

static const char UTF8_MARK[] = "\xEF\xBB\xBF";
static const char NAME_CHARACTERS[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** Programs name the first set of a pair when they write the second. */
static const struct {
    const char *claimed;
    const char *wider;
} WIDER_SETS[] = {
    {"GB2312", "GB18030"},  {"GBK", "GB18030"}, {"Shift_JIS", "CP932"},
    {"Shift-JIS", "CP932"}, {"SJIS", "CP932"},  {"EUC-KR", "CP949"},
};

/** A character set's name, as iconv knows it. */
typedef struct {
    char text[LONGEST_NAME + 1];
} Charset;

/** Ends `size` bytes as a string. A zero among them would end it early, so it becomes "?". */
static char *seal(char *text, size_t size) {
    for (size_t index = 0; index < size; index++) {
        if (text[index] == '\0') {
            text[index] = '?';
        }
    }
    text[size] = '\0';
    return text;
}

/** Converts to UTF-8, with "?" for a byte that does not belong. NULL if that cannot be done. */
static char *convert(char *bytes, size_t size, const char *charset) {
    iconv_t converter = iconv_open("UTF-8", charset);
    if ((intptr_t)converter == -1) {
        return NULL;
    }
    size_t room = size * MOST_GROWTH;
    char *text = malloc(room + 1);
    char *end = text;
    bool is_full = text == NULL;
    while (size > 0 && !is_full) {
        if (iconv(converter, &bytes, &size, &end, &room) == (size_t)-1) {
            is_full = errno == E2BIG || room == 0;
            if (!is_full && size > 0) {
                *end++ = '?';
                room--;
                bytes++;
                size--;
            }
        }
    }
    iconv_close(converter);
    return text != NULL ? seal(text, (size_t)(end - text)) : NULL;
}

/** Tells whether a string is valid UTF-8. */
static bool is_utf8(const char *text) {
    return utf8proc_decompose((const utf8proc_uint8_t *)text, 0, NULL, 0, UTF8PROC_NULLTERM) >= 0;
}

/**
 * Finds the character set that SGF's CA property names. It is looked for before the file is
 * parsed, because in some sets the second byte of a character can be a bracket or a backslash.
 */
static bool find_claimed_set(const char *text, Charset *charset) {
    static const char opening[] = "CA[";
    for (const char *next = strstr(text, opening); next != NULL; next = strstr(next + 1, opening)) {
        const char *name = next + strlen(opening);
        const size_t length = strspn(name, NAME_CHARACTERS);
        if (length > 0 && length <= LONGEST_NAME && name[length] == ']') {
            ttt_text_copy(charset->text, length + 1, name);
            charset->text[length] = '\0';
            return true;
        }
    }
    return false;
}

/** Returns the set that programs mean when they claim this one. */
static const char *widen(const char *claimed) {
    for (int index = 0; index < TTT_COUNT(WIDER_SETS); index++) {
        if (strcasecmp(claimed, WIDER_SETS[index].claimed) == 0) {
            return WIDER_SETS[index].wider;
        }
    }
    return claimed;
}

/** Counts a character in a string. */
static size_t count_of(const char *text, char character) {
    size_t count = 0;
    for (; *text != '\0'; text++) {
        count += *text == character ? 1 : 0;
    }
    return count;
}

/** Converts a file in which ASCII stands for itself. NULL if it is best left as it is. */
static char *convert_as_claimed(char *text) {
    Charset claimed = {0};
    if (!find_claimed_set(text, &claimed)) {
        return is_utf8(text) ? NULL : convert(text, strlen(text), "ISO-8859-1");
    }
    if (strcasecmp(claimed.text, "UTF-8") == 0 || strcasecmp(claimed.text, "UTF8") == 0) {
        return NULL;
    }
    char *converted = convert(text, strlen(text), widen(claimed.text));
    // A claim is false if it does away with the file's syntax, or spoils what is good UTF-8.
    const bool is_false =
        converted != NULL && (strchr(converted, ';') == NULL ||
                              (is_utf8(text) && (count_of(converted, '?') != count_of(text, '?') ||
                                                 count_of(converted, ']') != count_of(text, ']'))));
    if (is_false) {
        free(converted);
        return NULL;
    }
    return converted;
}

/** Turns CRLF and a lone CR into LF. */
static void unify_line_ends(char *text) {
    char *end = text;
    for (const char *next = text; *next != '\0'; next++) {
        if (*next != '\r') {
            *end++ = *next;
        } else if (next[1] != '\n') {
            *end++ = '\n';
        }
    }
    *end = '\0';
}

/** Tells whether bytes start with a byte-order mark. */
static bool starts_with(const char *bytes, size_t size, const char *mark) {
    return size >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

char *ttt_charset_decode(const char *bytes, size_t size) {
    const size_t mark_size = starts_with(bytes, size, UTF8_MARK) ? strlen(UTF8_MARK) : 0;
    const size_t length = size - mark_size;
    char *text = malloc(length + 1);
    if (text == NULL) {
        return NULL;
    }
    memcpy(text, bytes + mark_size, length);
    const bool is_utf16 =
        starts_with(bytes, size, "\xFF\xFE") || starts_with(bytes, size, "\xFE\xFF");
    char *converted = is_utf16 ? convert(text, length, "UTF-16") : NULL;
    seal(text, length);
    // An editor that adds a mark has converted the text too, and left CA as it was.
    if (!is_utf16 && (mark_size == 0 || !is_utf8(text))) {
        converted = convert_as_claimed(text);
    }
    if (converted != NULL) {
        free(text);
        text = converted;
    }
    unify_line_ends(text);
    return text;
}
