/* Cuts SGF into tokens. Nesting is only counted, so no input can exhaust the stack. */
#include "sgf_syntax.h"

#include <string.h>

#include "charset.h"
#include "ttt/core/reader.h"

#define SPACES " \t\n\v\f"

/** Tells whether a character is white space. */
static bool is_space(char character) {
    return character == ' ' || (character >= '\t' && character <= '\f');
}

/** Tells whether a character is an ASCII capital. */
static bool is_capital(char character) {
    return character >= 'A' && character <= 'Z';
}

/** Tells whether a character is an ASCII letter in lower case. */
static bool is_small(char character) {
    return character >= 'a' && character <= 'z';
}

/** Returns the first character that is not white space. */
static const char *skip_spaces(const char *text) {
    while (is_space(*text)) {
        text++;
    }
    return text;
}

/** Moves a scanner on to a later place, counting the lines. */
static void move_to(TttSgfScanner *scanner, const char *place) {
    for (; scanner->next < place; scanner->next++) {
        scanner->line += *scanner->next == '\n' ? 1 : 0;
    }
}

bool ttt_sgf_enter_game(TttSgfScanner *scanner) {
    // Text before a game means nothing, but a zero byte shows that the file is no text at all.
    static const char stops[] = "(" TTT_CHARSET_ZERO;
    const char *start = scanner->next + strcspn(scanner->next, stops);
    while (*start == '(') {
        const char *inside = start + strspn(start, "(" SPACES);
        if (*inside == ';' || inside - start > TTT_GAMEFILE_MOST_DEPTH) {
            move_to(scanner, start + 1);
            scanner->depth = 1;
            scanner->token = TTT_SGF_OPEN;
            return true;
        }
        start = inside + strcspn(inside, stops);
    }
    return false;
}

/** Passes a value from its "[". Returns false if its "]" never comes. */
static bool scan_value(TttSgfScanner *scanner, const char *bracket) {
    const char *end = bracket + 1;
    while (*end != ']' && *end != '\0') {
        end += *end == '\\' && end[1] != '\0' ? 2 : 1;
    }
    scanner->token = TTT_SGF_VALUE;
    scanner->text = bracket + 1;
    scanner->length = (size_t)(end - scanner->text);
    move_to(scanner, *end == ']' ? end + 1 : end);
    return *end == ']';
}

/** Takes a word as a property's name. Its small letters, from before FF[4], mean nothing. */
static void take_name(TttSgfScanner *scanner, const char *word, size_t length) {
    size_t capitals = 0;
    size_t letters = 0;
    for (size_t index = 0; index < length; index++) {
        capitals += is_capital(word[index]) ? 1 : 0;
        letters += is_capital(word[index]) || is_small(word[index]) ? 1 : 0;
    }
    scanner->is_well_formed = letters == length && capitals > 0 && capitals < sizeof scanner->name;
    size_t used = 0;
    for (size_t index = 0; index < length && used < sizeof scanner->name - 1; index++) {
        if (is_capital(word[index]) || !scanner->is_well_formed) {
            scanner->name[used++] = word[index];
        }
    }
    scanner->name[used] = '\0';
}

/** Passes stray text of this length. */
static bool scan_stray(TttSgfScanner *scanner, size_t length) {
    scanner->token = TTT_SGF_STRAY;
    scanner->text = scanner->next;
    scanner->length = length;
    move_to(scanner, scanner->next + length);
    return true;
}

/** Passes a property's name with its first value, or else stray text. */
static bool scan_word(TttSgfScanner *scanner) {
    const char *word = scanner->next;
    size_t length = 0;
    while (is_capital(word[length]) || is_small(word[length]) ||
           (word[length] >= '0' && word[length] <= '9')) {
        length++;
    }
    const char *after = skip_spaces(word + length);
    if (*after != '[') {
        return scan_stray(scanner, length > 0 ? length : 1);
    }
    take_name(scanner, word, length);
    scanner->is_first_value = true;
    return scan_value(scanner, after);
}

/** Passes one character, which is a token of this kind. */
static bool scan_punctuation(TttSgfScanner *scanner, TttSgfToken token, int depth_change) {
    scanner->token = token;
    scanner->depth += depth_change;
    scanner->next++;
    return scanner->depth <= TTT_SGF_MOST_DEPTH;
}

bool ttt_sgf_scan(TttSgfScanner *scanner) {
    if (scanner->depth == 0) {
        return false;
    }
    move_to(scanner, skip_spaces(scanner->next));
    scanner->token_line = scanner->line;
    const char *next = scanner->next;
    if (*next == '(') {
        // A remark in parentheses holds no node, and is no variation.
        const size_t remark = 1 + strcspn(next + 1, "();[");
        return next[remark] == ')' ? scan_stray(scanner, remark + 1)
                                   : scan_punctuation(scanner, TTT_SGF_OPEN, 1);
    }
    if (*next == ')') {
        return scan_punctuation(scanner, TTT_SGF_CLOSE, -1);
    }
    if (*next == ';') {
        return scan_punctuation(scanner, TTT_SGF_NODE, 0);
    }
    if (*next == '[' && scanner->token == TTT_SGF_VALUE) {
        scanner->is_first_value = false;
        return scan_value(scanner, next);
    }
    return *next != '\0' && scan_word(scanner);
}

bool ttt_sgf_is(const TttSgfScanner *scanner, const char *name) {
    return scanner->name[0] == name[0] && strcmp(scanner->name, name) == 0;
}

bool ttt_sgf_is_move(const TttSgfScanner *scanner) {
    return ttt_sgf_is(scanner, "B") || ttt_sgf_is(scanner, "W");
}

bool ttt_sgf_is_setup(const TttSgfScanner *scanner) {
    return ttt_sgf_is(scanner, "AB") || ttt_sgf_is(scanner, "AW") || ttt_sgf_is(scanner, "AE");
}

TttMark ttt_sgf_named_turn(const TttSgfScanner *scanner) {
    // Older programs write 1 and 2.
    const char first = ttt_text_lower(ttt_sgf_value(scanner).text[0]);
    if (first == 'b' || first == '1') {
        return TTT_X;
    }
    return first == 'w' || first == '2' ? TTT_O : TTT_EMPTY;
}

TttMark ttt_sgf_side(const char *name) {
    if (strchr(name, 'B') != NULL) {
        return TTT_X;
    }
    return strchr(name, 'W') != NULL ? TTT_O : TTT_EMPTY;
}

size_t ttt_sgf_unescape(const TttSgfScanner *scanner, char *text, size_t most) {
    size_t used = 0;
    for (size_t index = 0; index < scanner->length && used < most; index++) {
        const bool is_escaped = scanner->text[index] == '\\';
        index += is_escaped ? 1 : 0;
        if (!is_escaped || scanner->text[index] != '\n') {
            text[used++] = scanner->text[index];
        }
    }
    return used;
}

TttSgfValue ttt_sgf_value(const TttSgfScanner *scanner) {
    TttSgfValue value = {0};
    const size_t length = ttt_sgf_unescape(scanner, value.text, sizeof value.text - 1);
    for (size_t index = 0; index < length; index++) {
        value.text[index] = (char)(is_space(value.text[index]) ? ' ' : value.text[index]);
    }
    const char *trimmed = ttt_reader_trim(value.text);
    memmove(value.text, trimmed, strlen(trimmed) + 1);
    return value;
}

TttText ttt_sgf_message(const TttSgfScanner *scanner, const char *sentence) {
    const TttText value = ttt_text_safe(ttt_sgf_value(scanner).text, TTT_QUOTE_LENGTH);
    // TRANSLATORS: a property of an SGF file, such as AB[aa], then a sentence on what is wrong.
    return ttt_text(_("%s: %s"), ttt_text("%s[%s]", scanner->name, value.text).text, sentence);
}

void ttt_sgf_write_text(FILE *file, const char *name, const char *text) {
    if (text[0] == '\0') {
        return;
    }
    (void)fprintf(file, "%s[", name);
    for (; *text != '\0'; text++) {
        if (*text == ']' || *text == '\\') {
            (void)fputc('\\', file);
        }
        (void)fputc(*text, file);
    }
    (void)fputc(']', file);
}
