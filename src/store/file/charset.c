/* Finds the character set that a file names, and has the system convert from it. */
#include "charset.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "../system/converter.h"
#include "ttt/core/reader.h"

static const struct {
    const char *mark;
    TttCharset charset;
} BYTE_ORDER_MARKS[] = {
    {TTT_BYTE_ORDER_MARK, {"UTF-8"}}, {"\xFF\xFE", {"UTF-16LE"}}, {"\xFE\xFF", {"UTF-16BE"}}};

static const char LATIN_1[] = "CP1252";

/**
 * The labels that browsers take for a larger set than iconv does, in small letters and without
 * punctuation. Text in which a label can be read at all is not UTF-16.
 */
static const struct {
    const char *labels;
    const char *charset;
} MEANINGS[] = {
    {" shiftjis sjis xsjis csshiftjis mskanji ms932 windows31j ", "CP932"},
    {" gb2312 gb231280 csgb2312 gbk xgbk chinese euccn cp936 ", "GB18030"},
    {" euckr cseuckr korean ksc5601 ksc56011987 ksc56011989 windows949 ", "CP949"},
    {" big5 cnbig5 csbig5 xxbig5 ", "BIG5-HKSCS"},
    {" iso88591 iso885911987 latin1 l1 csisolatin1 ascii usascii ansix341968 xcp1252 ", LATIN_1},
    {" iso88599 latin5 l5 ", "CP1254"},
    {" iso885911 tis620 windows874 ", "CP874"},
    {" utf8 unicode11utf8 utf16 utf16le utf16be ucs2 unicode ", "UTF-8"}};

/** Tells whether bytes start with those of a string. */
static bool starts_with(const char *bytes, size_t size, const char *start) {
    return size >= strlen(start) && memcmp(bytes, start, strlen(start)) == 0;
}

/** Returns the set that a label means. */
static TttCharset meaning_of(TttCharset label) {
    char word[sizeof label.text + 2] = " ";
    size_t length = 1;
    for (const char *next = label.text; *next != '\0'; next++) {
        word[length] = ttt_text_lower(*next);
        length += strchr("_.:-", *next) == NULL;
    }
    word[length] = ' ';
    // Browsers know many a set with "x-" before its name as well.
    if (ttt_text_starts_with(label.text, "x-")) {
        ttt_text_copy(label.text, sizeof label.text, label.text + strlen("x-"));
    }
    for (int index = 0; index < TTT_COUNT(MEANINGS); index++) {
        if (strstr(MEANINGS[index].labels, word) != NULL) {
            ttt_text_copy(label.text, sizeof label.text, MEANINGS[index].charset);
        }
    }
    return label;
}

bool ttt_charset_is_wide(TttCharset charset) {
    return ttt_text_starts_with(charset.text, "UTF-16");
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
            if (sscanf(property, "CA[ %40[A-Za-z0-9_.:-] %c", charset.text, &end) == 2 &&
                end == ']') {
                return meaning_of(charset);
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

/** Notes a doubt about a text's set, from the first character on that ASCII lacks, if any. */
static void doubt_set(TttDecoded *decoded, TttText doubt) {
    const char *next = decoded->text;
    while ((signed char)*next > 0) {
        next++;
    }
    decoded->doubt_end = *next != '\0' ? (size_t)(next - decoded->text) + 1 : 0;
    decoded->doubt = doubt;
}

/** Says why Latin-1 was assumed. */
static TttText explain_latin_1(const char *label) {
    return label[0] != '\0'
               ? ttt_text(_("The character set “%s” is unknown, so the text was read as Latin-1."),
                          label)
               : ttt_text("%s",
                          _("The file names no character set, and is not UTF-8, so it was read "
                            "as Latin-1. If its names look wrong, save it as UTF-8."));
}

TttDecoded ttt_charset_decode(const char *bytes, size_t size, TttCharset charset) {
    TttDecoded decoded = {.text = malloc(size * TTT_MOST_GROWTH + 1)};
    if (decoded.text == NULL) {
        return decoded;
    }
    TttConversion conversion = {.text = decoded.text};
    const bool is_known =
        charset.text[0] != '\0' && ttt_convert(charset.text, bytes, size, &conversion);
    const bool fits_utf8 = is_utf8(bytes, size);
    const bool is_assumed =
        !is_known && !fits_utf8 && ttt_convert(LATIN_1, bytes, size, &conversion);
    if (!is_known && !is_assumed) {
        tidy(memcpy(decoded.text, bytes, size), size);
        return decoded;
    }
    tidy(decoded.text, conversion.length);
    decoded.doubt_end = conversion.misfit_end;
    if (is_assumed) {
        doubt_set(&decoded, explain_latin_1(charset.text));
    } else if (fits_utf8 && strcmp(charset.text, "UTF-8") != 0) {
        // An editor has probably saved it anew, and then a bracket can vanish into a character.
        doubt_set(&decoded,
                  ttt_text(_("The file was read as %s, as its label says, but seems to be "
                             "UTF-8. If text or moves are wrong, make the label CA[UTF-8]."),
                           charset.text));
    } else if (decoded.doubt_end > 0) {
        decoded.doubt =
            ttt_text(_("Some bytes do not fit the file's character set, %s, and were read as “?”."),
                     charset.text);
    }
    return decoded;
}
