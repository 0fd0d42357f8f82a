/* Converts text a character at a time, through UTF-16, by the code pages of Windows. */
#include "include/iconv.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "ttt/core/text.h"

/* Windows has numbers for the last three, but its conversion functions do not take them. */
enum { UNKNOWN = 0, UTF16_LITTLE = 1200, UTF16_BIG = 1201, UTF16_MARKED = 1202 };
enum { LONGEST_CHARACTER = 4, BYTE_ORDER_MARK = 0xFEFF, SWAPPED_MARK = 0xFFFE };

/** Names without their punctuation. A row that is `is_numbered` adds the number that follows it. */
static const struct {
    const char *name;
    UINT page;
    bool is_numbered;
} PAGES[] = {
    {"UTF8", CP_UTF8, false},
    {"UTF16LE", UTF16_LITTLE, false},
    {"UTF16BE", UTF16_BIG, false},
    {"UTF16", UTF16_MARKED, false},
    {"ASCII", 20127, false},
    {"USASCII", 20127, false},
    {"LATIN1", 28591, false},
    {"GB2312", 936, false},
    {"GBK", 936, false},
    {"GB18030", 54936, false},
    {"BIG5", 950, false},
    {"SHIFTJIS", 932, false},
    {"SJIS", 932, false},
    {"EUCJP", 20932, false},
    {"EUCKR", 949, false},
    {"KOI8R", 20866, false},
    {"KOI8U", 21866, false},
    {"ISO8859", 28590, true},
    {"WINDOWS", 0, true},
    {"CP", 0, true},
    {"IBM", 0, true},
};

struct TttConverter {
    UINT from;
    UINT to;
    bool allows_look_alikes;
};

/** Tells whether a code page is UTF-16. */
static bool is_utf16(UINT page) {
    return page >= UTF16_LITTLE && page <= UTF16_MARKED;
}

/** Copies a name in capitals, without its punctuation and its options. */
static void strip_name(const char *name, char *bare, size_t size) {
    for (size_t length = 0; *name != '\0' && *name != '/' && length + 1 < size; name++) {
        if (*name != '-' && *name != '_') {
            bare[length++] = (char)(*name >= 'a' && *name <= 'z' ? *name - 'a' + 'A' : *name);
        }
    }
}

/** Returns the code page that a name stands for, or UNKNOWN. */
static UINT page_named(const char *name) {
    char bare[32] = {0};
    strip_name(name, bare, sizeof bare);
    for (int i = 0; i < TTT_COUNT(PAGES); i++) {
        const char *rest = bare + strlen(PAGES[i].name);
        if (strstr(bare, PAGES[i].name) == bare && (*rest != '\0') == PAGES[i].is_numbered) {
            const UINT page = PAGES[i].page + (UINT)strtoul(rest, NULL, 10);
            // Wine has no GB18030. Its two-byte part, GBK, is nearly all that is ever used.
            const UINT usable = page == 54936 && !IsValidCodePage(page) ? 936 : page;
            return is_utf16(usable) || IsValidCodePage(usable) ? usable : UNKNOWN;
        }
    }
    return UNKNOWN;
}

iconv_t iconv_open(const char *to, const char *from) {
    const struct TttConverter wish = {page_named(from), page_named(to), strchr(to, '/') != NULL};
    const bool is_known = wish.from != UNKNOWN && wish.to != UNKNOWN && !is_utf16(wish.to);
    iconv_t converter = is_known ? malloc(sizeof *converter) : NULL;
    if (converter == NULL) {
        errno = EINVAL;
        return (iconv_t)-1; // NOLINT(performance-no-int-to-ptr): the interface asks for this.
    }
    *converter = wish;
    return converter;
}

/** Decodes exactly `size` bytes as one character. Returns its UTF-16 units, or 0 if it is none. */
static int decode(UINT page, const char *bytes, int size, wchar_t units[2]) {
    if (!is_utf16(page)) {
        return MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes, size, units, 2);
    }
    const int high = page == UTF16_BIG ? 0 : 1;
    for (int i = 0; i < size / 2; i++) {
        units[i] = MAKEWORD(bytes[2 * i + 1 - high], bytes[2 * i + high]);
    }
    const bool is_single = size == 2 && !IS_HIGH_SURROGATE(units[0]) && !IS_LOW_SURROGATE(units[0]);
    return is_single || (size == 4 && IS_SURROGATE_PAIR(units[0], units[1])) ? size / 2 : 0;
}

/** Encodes one character. Returns its bytes, or 0 if the character set lacks it. */
static int encode(iconv_t converter, const wchar_t *units, int count, char *bytes) {
    const bool is_checked = converter->to != CP_UTF8 && !converter->allows_look_alikes;
    BOOL is_lacking = FALSE;
    const int size =
        WideCharToMultiByte(converter->to, is_checked ? WC_NO_BEST_FIT_CHARS : 0, units, count,
                            bytes, LONGEST_CHARACTER, NULL, is_checked ? &is_lacking : NULL);
    return is_lacking ? 0 : size;
}

/** Converts the first character. Returns 0 or an errno value. */
static int convert_next(iconv_t converter, char **input, size_t *input_left, char **output,
                        size_t *output_left) {
    wchar_t units[2] = {0};
    int count = 0;
    size_t taken = 0;
    while (count == 0 && taken < LONGEST_CHARACTER && taken < *input_left) {
        count = decode(converter->from, *input, (int)++taken, units);
    }
    char bytes[LONGEST_CHARACTER] = {0};
    size_t size = count > 0 ? (size_t)encode(converter, units, count, bytes) : 0;
    if (size == 0) {
        return EILSEQ;
    }
    if (converter->from == UTF16_MARKED) {
        converter->from = units[0] == SWAPPED_MARK ? UTF16_BIG : UTF16_LITTLE;
        size = units[0] == SWAPPED_MARK || units[0] == BYTE_ORDER_MARK ? 0 : size;
    }
    if (size > *output_left) {
        return E2BIG;
    }
    memcpy(*output, bytes, size);
    *input += taken;
    *input_left -= taken;
    *output += size;
    *output_left -= size;
    return 0;
}

size_t iconv(iconv_t converter, char **input, size_t *input_left, char **output,
             size_t *output_left) {
    int error = 0;
    while (input != NULL && *input_left > 0 && error == 0) {
        error = convert_next(converter, input, input_left, output, output_left);
    }
    errno = error != 0 ? error : errno;
    return error != 0 ? (size_t)-1 : 0;
}

int iconv_close(iconv_t converter) {
    free(converter);
    return 0;
}
