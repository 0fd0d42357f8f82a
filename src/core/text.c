/* Bounded UTF-8 text, and keywords compared as ASCII. */
#include "ttt/core/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#include "ttt/core/system.h"

enum { CONTINUATION_MASK = 0xC0, CONTINUATION_BITS = 0x80, LONGEST_CHARACTER = 4 };
enum { LONGEST_SHOWN_PATH = 300 };
enum { ZERO_WIDTH_NON_JOINER = 0x200C, ZERO_WIDTH_JOINER = 0x200D, REPLACEMENT = 0xFFFD };

static const char ELLIPSIS[] = "…";

bool ttt_text_is_continuation(char byte) {
    return ((unsigned char)byte & CONTINUATION_MASK) == CONTINUATION_BITS;
}

int ttt_text_decode(const char *text, int32_t *character) {
    const int size = (int)utf8proc_iterate((const utf8proc_uint8_t *)text, -1, character);
    *character = size > 0 ? *character : REPLACEMENT;
    return size > 0 ? size : 1;
}

void ttt_text_copy(char *target, size_t size, const char *source) {
    size_t length = ttt_string_length(source, size - 1);
    while (length > 0 && ttt_text_is_continuation(source[length])) {
        length--;
    }
    memmove(target, source, length);
    target[length] = '\0';
}

void ttt_text_append(char *target, size_t size, const char *source) {
    const size_t used = strlen(target);
    ttt_text_copy(target + used, size - used, source);
}

void ttt_text_join(TttText *list, const char *separator, const char *item) {
    ttt_text_append(list->text, sizeof list->text, list->text[0] != '\0' ? separator : "");
    ttt_text_append(list->text, sizeof list->text, item);
}

int ttt_text_count(const char *text, char byte) {
    int count = 0;
    for (; *text != '\0'; text++) {
        count += *text == byte ? 1 : 0;
    }
    return count;
}

char ttt_text_lower(char byte) {
    return (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
}

bool ttt_text_is_letter(char byte) {
    return ttt_text_lower(byte) >= 'a' && ttt_text_lower(byte) <= 'z';
}

bool ttt_text_starts_with(const char *text, const char *keyword) {
    size_t at = 0;
    while (keyword[at] != '\0' && ttt_text_lower(text[at]) == ttt_text_lower(keyword[at])) {
        at++;
    }
    return keyword[at] == '\0';
}

bool ttt_text_is_keyword(const char *text, const char *keyword) {
    return ttt_text_starts_with(text, keyword) && text[strlen(keyword)] == '\0';
}

TttText ttt_text(const char *format, ...) {
    // One byte more than is kept shows whether the cut falls inside a character.
    char whole[TTT_TEXT_SIZE + 1] = "";
    va_list arguments; // NOLINT(cppcoreguidelines-init-variables): va_start does it
    va_start(arguments, format);
    (void)vsnprintf(whole, sizeof whole, format, arguments);
    va_end(arguments);
    TttText result = {0};
    ttt_text_copy(result.text, sizeof result.text, whole);
    return result;
}

/** Tells whether a character shows as itself, rather than steering a terminal or a text layout. */
static bool is_harmless(utf8proc_int32_t character) {
    if (character == ZERO_WIDTH_NON_JOINER || character == ZERO_WIDTH_JOINER) {
        return true;
    }
    const utf8proc_category_t category = utf8proc_category(character);
    return character != REPLACEMENT && category != UTF8PROC_CATEGORY_CC &&
           category != UTF8PROC_CATEGORY_CF && category != UTF8PROC_CATEGORY_ZL &&
           category != UTF8PROC_CATEGORY_ZP;
}

TttText ttt_text_safe(const char *source, int most_characters) {
    TttText safe = {0};
    const size_t room = sizeof safe.text - sizeof ELLIPSIS - LONGEST_CHARACTER;
    size_t used = 0;
    for (int count = 0; *source != '\0' && count < most_characters && used < room; count++) {
        utf8proc_int32_t character = 0;
        source += ttt_text_decode(source, &character);
        const utf8proc_int32_t shown = is_harmless(character) ? character : '?';
        used += (size_t)utf8proc_encode_char(shown, (utf8proc_uint8_t *)safe.text + used);
    }
    if (*source != '\0') {
        memcpy(safe.text + used, ELLIPSIS, sizeof ELLIPSIS);
    }
    return safe;
}

TttText ttt_text_path(const char *path) {
    return ttt_text_safe(path, LONGEST_SHOWN_PATH);
}

TttLanguage ttt_text_language(void) {
    static const char HEADER_ENTRY[] = "";
    static const char FIELD[] = "\nLanguage: ";
    const char *field = strstr(_(HEADER_ENTRY), FIELD);
    TttLanguage language = {0};
    ttt_text_copy(language.code, sizeof language.code,
                  field != NULL ? field + strlen(FIELD) : "en");
    language.code[strcspn(language.code, "_@\n")] = '\0';
    return language;
}

bool ttt_text_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot != NULL && ttt_text_is_keyword(dot, extension);
}
