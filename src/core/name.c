/* Checks players' names, and folds their case. */
#include "ttt/core/name.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "ttt/core/system.h"

/** An entry with more bytes than this is too long whatever it holds, and is not looked into. */
enum { LONGEST_ENTRY = 4 * TTT_NAME_SIZE };

/** What a look through an entry has found. */
typedef struct {
    size_t start; /**< Of its first character that is not a space. */
    size_t end;   /**< Past its last such character. */
    int letters;
    TttNameFault fault; /**< The first one. */
    utf8proc_int32_t culprit;
} Scan;

/** Tells whether a character is white space of any kind. */
static bool is_space(utf8proc_int32_t character) {
    return character == '\t' || character == '\n' || character == '\r' ||
           utf8proc_category(character) == UTF8PROC_CATEGORY_ZS;
}

/** Counts a character that is not a space, and returns what is wrong with it, if anything. */
static TttNameFault judge_character(Scan *scan, utf8proc_int32_t character) {
    const utf8proc_category_t category = utf8proc_category(character);
    if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) {
        scan->letters++;
        return TTT_NAME_OK;
    }
    if (category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME) {
        return scan->letters > 0 ? TTT_NAME_OK : TTT_NAME_SYMBOL;
    }
    const bool is_digit = category >= UTF8PROC_CATEGORY_ND && category <= UTF8PROC_CATEGORY_NO;
    return is_digit ? TTT_NAME_DIGIT : TTT_NAME_SYMBOL;
}

/** Looks through valid UTF-8 for the word in it, and for its first fault. */
static Scan scan_word(const char *text) {
    Scan scan = {0};
    size_t at = 0;
    while (text[at] != '\0' && scan.fault == TTT_NAME_OK) {
        const size_t size = (size_t)ttt_text_decode(text + at, &scan.culprit);
        if (!is_space(scan.culprit)) {
            const bool follows_gap = scan.end > 0 && scan.end != at;
            scan.fault = follows_gap ? TTT_NAME_SPACE : judge_character(&scan, scan.culprit);
            scan.start = scan.end > 0 ? scan.start : at;
            scan.end = at + size;
        }
        at += size;
    }
    return scan;
}

/** Returns a rival's name as people read it. */
static const char *as_shown(const char *rival) {
    return strcmp(rival, TTT_COMPUTER_NAME) == 0 ? _("Computer") : rival;
}

/** Returns what is wrong with a word as a whole, once its characters are known to be fine. */
static TttNameFault judge_word(const char *text, Scan scan, const char *rival, TttName *name) {
    const size_t size = scan.end - scan.start;
    if (scan.letters == 0) {
        return TTT_NAME_EMPTY;
    }
    if (scan.letters > TTT_NAME_MOST_LETTERS || size >= sizeof name->text) {
        return TTT_NAME_TOO_LONG;
    }
    TttName word = {0};
    memcpy(word.text, text + scan.start, size);
    if (ttt_name_is_same(word.text, rival) || ttt_name_is_same(word.text, as_shown(rival))) {
        return TTT_NAME_TAKEN;
    }
    *name = word;
    return TTT_NAME_OK;
}

/** Returns one character in a form that is safe to show. */
static TttText quote(utf8proc_int32_t character) {
    utf8proc_uint8_t bytes[sizeof character + 1] = {0};
    utf8proc_encode_char(character, bytes);
    const TttText safe = ttt_text_safe((const char *)bytes, 1);
    const bool is_hidden = strcmp(safe.text, (const char *)bytes) != 0 ||
                           utf8proc_category(character) == UTF8PROC_CATEGORY_CF;
    return is_hidden ? ttt_text("U+%04X", (unsigned)character) : safe;
}

TttText ttt_name_explain_length(void) {
    return ttt_text(_("That name is too long. Use at most %d letters."), TTT_NAME_MOST_LETTERS);
}

/** Says why a name is refused. */
static TttText explain(Scan scan, const char *rival) {
    switch (scan.fault) {
    case TTT_NAME_EMPTY:
        return ttt_text(_("The name is empty. Type 1 to %d letters."), TTT_NAME_MOST_LETTERS);
    case TTT_NAME_SPACE:
        return ttt_text("%s", _("A name is one word: remove the space."));
    case TTT_NAME_DIGIT:
        return ttt_text(_("A name has letters only: remove the digit “%s”."),
                        quote(scan.culprit).text);
    case TTT_NAME_SYMBOL:
        return ttt_text(_("A name has letters only: remove the symbol “%s”."),
                        quote(scan.culprit).text);
    case TTT_NAME_TOO_LONG:
        return ttt_name_explain_length();
    case TTT_NAME_TAKEN:
        return ttt_text(strcmp(rival, TTT_COMPUTER_NAME) == 0
                            ? _("The robots are already called %s. Choose a different name.")
                            : _("The other player is already called %s. Choose a different name."),
                        as_shown(rival));
    case TTT_NAME_NOT_TEXT:
        return ttt_text("%s", _("That name is not valid UTF-8 text. Type it again, in letters."));
    case TTT_NAME_OK:
        break;
    }
    return (TttText){0};
}

TttNameFault ttt_name_parse(const char *entry, const char *rival, TttName *name, TttText *why) {
    Scan scan = {.fault = TTT_NAME_TOO_LONG};
    if (ttt_string_length(entry, LONGEST_ENTRY) < LONGEST_ENTRY) {
        char *composed = (char *)utf8proc_NFC((const utf8proc_uint8_t *)entry);
        scan = composed != NULL ? scan_word(composed) : (Scan){.fault = TTT_NAME_NOT_TEXT};
        if (scan.fault == TTT_NAME_OK) {
            scan.fault = judge_word(composed, scan, rival, name);
        }
        free(composed);
    }
    *why = explain(scan, rival);
    return scan.fault;
}

TttName ttt_name_fold(const char *name) {
    utf8proc_uint8_t *folded = NULL;
    utf8proc_map((const utf8proc_uint8_t *)name, 0, &folded,
                 UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
    TttName key = {0};
    ttt_text_copy(key.text, sizeof key.text, folded != NULL ? (const char *)folded : name);
    free(folded);
    return key;
}

bool ttt_name_is_same(const char *first, const char *second) {
    return strcmp(ttt_name_fold(first).text, ttt_name_fold(second).text) == 0;
}
