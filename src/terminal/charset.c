/* Converts text for terminals that do not use UTF-8. */
#include "charset.h"

#include <iconv.h>
#include <string.h>
#include <utf8proc.h>

#include "ttt/core/system.h"

/** What systems call the character set of the C locale. */
static const char *const ASCII_NAMES[] = {"ANSI_X3.4-1968", "US-ASCII", "ASCII"};

size_t ttt_charset_convert(const char *to, const char *from, const char *bytes, size_t size,
                           char *buffer, size_t room) {
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1) {
        return 0;
    }
    // iconv only reads its input, but does not declare it const.
    char *input = NULL;
    memcpy((void *)&input, (const void *)&bytes, sizeof input);
    char *end = buffer;
    const bool is_whole = iconv(converter, &input, &size, &end, &room) != (size_t)-1;
    iconv_close(converter);
    return is_whole ? (size_t)(end - buffer) : 0;
}

bool ttt_charset_is_legacy(void) {
    bool is_ascii = false;
    for (int index = 0; index < TTT_COUNT(ASCII_NAMES); index++) {
        is_ascii =
            is_ascii || ttt_text_is_keyword(ttt_system_terminal_charset(), ASCII_NAMES[index]);
    }
    return !is_ascii && !ttt_system_locale_is_utf8();
}

/** Tells whether a character can be part of a name. */
static bool is_letter(utf8proc_int32_t character) {
    const utf8proc_category_t category = utf8proc_category(character);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ME;
}

/** Adds the character that starts a text to `encoded`. Returns its length in the text. */
static size_t encode_next(const char *text, size_t size, TttText *encoded) {
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t found =
        utf8proc_iterate((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)size, &character);
    const size_t length = found > 0 ? (size_t)found : 1;
    char bytes[16] = "";
    // In the C locale what is typed is read as UTF-8, so a name goes back out as it came.
    if (length == 1 || (is_letter(character) && !ttt_charset_is_legacy())) {
        memcpy(bytes, text, length);
    } else {
        const TttText target = ttt_text(
            "%s//TRANSLIT", ttt_charset_is_legacy() ? ttt_system_terminal_charset() : "ASCII");
        if (ttt_charset_convert(target.text, "UTF-8", text, length, bytes, sizeof bytes - 1) == 0) {
            memcpy(bytes, "?", sizeof "?");
        }
    }
    strncat(encoded->text, bytes, sizeof encoded->text - strlen(encoded->text) - 1);
    return length;
}

TttText ttt_charset_encode(const char *text, size_t size) {
    TttText encoded = {0};
    for (size_t at = 0; at < size;) {
        at += encode_next(text + at, size - at, &encoded);
    }
    return encoded;
}

TttText ttt_console_decode(const char *typed) {
    TttText decoded = {0};
    if (ttt_charset_is_legacy() &&
        ttt_charset_convert("UTF-8", ttt_system_terminal_charset(), typed, strlen(typed),
                            decoded.text, sizeof decoded.text - 1) > 0) {
        return decoded;
    }
    return ttt_text("%s", typed);
}
