/* Reads a grid file: the decimal codes of a picture's characters. */
#include "ttt/terminal/grid_file.h"

#include <stdlib.h>
#include <string.h>

#include "default_grid.h"
#include "ttt/core/number.h"
#include "ttt/core/reader.h"
#include "ttt/core/system.h"

enum { VALUE_COUNT = TTT_GRID_ROWS * TTT_GRID_COLUMNS };
enum { LARGEST_FILE_KIB = 64, LARGEST_FILE = LARGEST_FILE_KIB * 1024, LONGEST_VALUE = 64 };
enum { FIRST_PRINTABLE_CODE = 32, DELETE_CODE = 127, LAST_CODE = 255 };

/** What splits values. A spreadsheet may put quotes around each. */
static const char SEPARATORS[] = " \t\r\n,;\"";

/** A place in a grid file. */
typedef struct {
    const char *next;
    const char *end;
    int line;
    int count; /**< Of the values read so far. */
} Scanner;

/** Tells whether the scanner is at a character that splits values. */
static bool is_at_separator(const Scanner *scanner) {
    return *scanner->next != '\0' && strchr(SEPARATORS, *scanner->next) != NULL;
}

/** Moves on to the next value. Returns false if there is none. */
static bool find_value(Scanner *scanner) {
    for (; scanner->next < scanner->end && is_at_separator(scanner); scanner->next++) {
        scanner->line += *scanner->next == '\n' ? 1 : 0;
    }
    return scanner->next < scanner->end;
}

/** Takes the text of a value, or its start if it is absurdly long. */
static TttText take_word(Scanner *scanner) {
    TttText word = {0};
    for (int length = 0; scanner->next < scanner->end && !is_at_separator(scanner); length++) {
        const char byte = *scanner->next++;
        if (length <= LONGEST_VALUE) {
            word.text[length] = (char)(byte == '\0' || length == LONGEST_VALUE ? '?' : byte);
        }
    }
    return word;
}

/** Returns what is wrong with a value, as a sentence about its line, number and text; or NULL. */
static const char *judge_value(const char *word, int64_t *code) {
    if (word[strspn(word, "0123456789")] != '\0') {
        // TRANSLATORS: a line of the file, the count of the value in the file, and its text.
        return _("Line %d, value %d: “%s” is not a decimal character code.");
    }
    if (!ttt_number_parse(word, 0, LAST_CODE, code)) {
        return _("Line %d, value %d: %s is over 255, the last code.");
    }
    if (*code < FIRST_PRINTABLE_CODE || *code == DELETE_CODE) {
        return _("Line %d, value %d: %s is a control code. Use 32 to 126, or 128 to 255.");
    }
    return NULL;
}

/** Reads the next value into its place. */
static bool take_value(Scanner *scanner, TttGrid *grid, TttText *why) {
    const int index = scanner->count++;
    if (index == VALUE_COUNT) {
        *why =
            ttt_text(_("Line %d, value %d: too many values. A grid has %d, in %d rows of %d."),
                     scanner->line, scanner->count, VALUE_COUNT, TTT_GRID_ROWS, TTT_GRID_COLUMNS);
        return false;
    }
    const TttText word = take_word(scanner);
    int64_t code = 0;
    const char *fault = judge_value(word.text, &code);
    if (fault != NULL) {
        *why = ttt_text(fault, scanner->line, scanner->count,
                        ttt_text_safe(word.text, TTT_QUOTE_LENGTH).text);
        return false;
    }
    grid->codes[index / TTT_GRID_COLUMNS][index % TTT_GRID_COLUMNS] = (uint8_t)code;
    return true;
}

bool ttt_grid_file_parse(const char *bytes, size_t size, TttGrid *grid, TttText *why) {
    const size_t mark_size = strlen(TTT_BYTE_ORDER_MARK);
    const bool has_mark = size >= mark_size && memcmp(bytes, TTT_BYTE_ORDER_MARK, mark_size) == 0;
    Scanner scanner = {
        .next = has_mark ? bytes + mark_size : bytes, .end = bytes + size, .line = 1};
    int last_line = 1;
    while (find_value(&scanner)) {
        last_line = scanner.line;
        if (!take_value(&scanner, grid, why)) {
            return false;
        }
    }
    if (scanner.count < VALUE_COUNT) {
        *why = ttt_text(_("Line %d: too few values, only %d. A grid has %d, in %d rows of %d."),
                        last_line, scanner.count, VALUE_COUNT, TTT_GRID_ROWS, TTT_GRID_COLUMNS);
    }
    return scanner.count == VALUE_COUNT;
}

/** Reads and parses a file. */
static bool parse_file(const char *path, TttGrid *grid, TttText *why) {
    char *bytes = NULL;
    size_t size = 0;
    const int error = ttt_system_read_file(path, LARGEST_FILE, &bytes, &size);
    if (error != 0) {
        *why = ttt_text("%s", strerror(error));
        return false;
    }
    *why = ttt_text(_("The file is too large. The limit is %d KiB."), LARGEST_FILE_KIB);
    const bool is_read = size <= LARGEST_FILE && ttt_grid_file_parse(bytes, size, grid, why);
    free(bytes);
    return is_read;
}

bool ttt_grid_file_read(const char *path, TttGrid *grid, TttText *why) {
    if (path == NULL) {
        return ttt_grid_file_parse(TTT_DEFAULT_GRID, strlen(TTT_DEFAULT_GRID), grid, why);
    }
    TttText cause = {0};
    const bool is_read = parse_file(path, grid, &cause);
    if (!is_read) {
        // TRANSLATORS: a file's name, and a sentence on what is wrong with it.
        *why =
            ttt_text(_("Cannot use the grid file “%s”: %s"), ttt_text_path(path).text, cause.text);
    }
    return is_read;
}
