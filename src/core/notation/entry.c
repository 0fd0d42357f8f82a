/* Takes a typed move apart, whatever keyboard it came from. */
#include "entry.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "ttt/core/rules.h"

/** What the keys from A to Z type on a Russian layout. */
static const char RUSSIAN_KEYS[] = "фисвуапршолдьтщзйкыегмцчня";
/** The Cyrillic letters that look like the Latin ones from A to Z. */
static const char LOOK_ALIKES[] = "авс-е--н--к-м-ор---т---х--";
static const char BLANKS[] = " \t\r\n";

/** Reads a text's first character, in lower case. Returns its size in bytes, or 0. */
static int read_character(const char *text, utf8proc_int32_t *character) {
    const utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, character);
    *character = size > 0 ? utf8proc_tolower(*character) : 0;
    return size > 0 ? (int)size : 0;
}

/** Returns a character's place in an alphabet, or TTT_NO_COLUMN. */
static int place_in(const char *alphabet, utf8proc_int32_t wanted) {
    utf8proc_int32_t character = 0;
    for (int place = 0; *alphabet != '\0'; place++) {
        alphabet += read_character(alphabet, &character);
        if (character == wanted) {
            return place;
        }
    }
    return TTT_NO_COLUMN;
}

/** Takes a column letter, if one is next. Returns the text after it. */
static const char *take_column(const char *text, TttEntry *entry) {
    utf8proc_int32_t letter = 0;
    const int size = read_character(text, &letter);
    if (size == 1 && letter >= 'a' && letter <= 'z') {
        entry->column = entry->look_alike = letter - 'a';
    } else if (size > 1) {
        const int look_alike = place_in(LOOK_ALIKES, letter);
        const int key = place_in(RUSSIAN_KEYS, letter);
        entry->column = key != TTT_NO_COLUMN ? key : look_alike;
        entry->look_alike = look_alike != TTT_NO_COLUMN ? look_alike : key;
    }
    return entry->column != TTT_NO_COLUMN ? text + size : text;
}

int ttt_entry_letter_size(const char *text) {
    TttEntry entry = {.column = TTT_NO_COLUMN};
    return (int)(take_column(text, &entry) - text);
}

/** Takes a whole number, if one is next. Returns the text after it. */
static const char *take_number(const char *text, TttEntry *entry) {
    const bool is_negative = *text == '-';
    const char *digit = is_negative ? text + 1 : text;
    for (; *digit >= '0' && *digit <= '9'; digit++) {
        entry->has_number = true;
        if (entry->number <= TTT_MAX_CELLS) {
            entry->number = entry->number * 10 + (*digit - '0');
        }
    }
    entry->number = is_negative ? -entry->number : entry->number;
    return entry->has_number ? digit : text;
}

/** Returns the text after any blanks. */
static const char *skip_blanks(const char *text) {
    return text + strspn(text, BLANKS);
}

/** Takes a normalized entry apart. */
static bool split(const char *text, TttEntry *entry) {
    *entry = (TttEntry){.column = TTT_NO_COLUMN};
    const char *rest = take_column(text, entry);
    const bool is_letter_first = rest != text;
    rest = skip_blanks(is_letter_first ? rest : take_number(text, entry));
    const char *second = *rest == ',' ? skip_blanks(rest + 1) : rest;
    const char *end = is_letter_first ? take_number(second, entry) : take_column(second, entry);
    return (is_letter_first || entry->has_number) &&
           *skip_blanks(end == second ? rest : end) == '\0';
}

char *ttt_entry_normalize(const char *text) {
    return (char *)utf8proc_NFKC((const utf8proc_uint8_t *)text);
}

bool ttt_entry_split(const char *text, TttEntry *entry) {
    if (split(skip_blanks(text), entry)) {
        return true;
    }
    char *plain = ttt_entry_normalize(text);
    const bool is_split = plain != NULL && split(skip_blanks(plain), entry);
    free(plain);
    return is_split;
}
