/* Rewrites arrays as plain rows, so that the reader of drawings knows no programming language. */
#include "array.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "ttt/core/rules.h"

/** No byte becomes more than this: a comma after a blank cell is a dot and a space. */
enum { MOST_GROWTH = 3 };

static const char OPENERS[] = "[{(";
static const char CLOSERS[] = "]})";
static const char BRACKETS[] = "[{(]})";
static const char QUOTES[] = "\"'";
static const char BLANKS[] = " \t\r\n";

/** Returns the end of the item at `item`: after its closing quote, or else at one of `stops`. */
static const char *item_end(const char *item, const char *end, const char *stops) {
    const char *quote =
        strchr(QUOTES, *item) != NULL ? memchr(item + 1, *item, (size_t)(end - item) - 1) : NULL;
    while (quote == NULL && item < end && strchr(stops, *item) == NULL) {
        item++;
    }
    return quote != NULL ? quote + 1 : item;
}

/** Writes one item as a cell; a string of several cells is a row. Returns the end of the output. */
static char *write_item(char *written, const char *item, const char *end) {
    const bool is_quoted = end - item >= 2 && strchr(QUOTES, *item) != NULL && end[-1] == *item;
    item += is_quoted ? 1 : 0;
    end -= is_quoted ? 1 : 0;
    const size_t size = (size_t)(end - item);
    if (strspn(item, BLANKS) >= size && size < TTT_MIN_SIDE) {
        *written++ = '.';
    } else {
        const bool is_row =
            is_quoted && size >= TTT_MIN_SIDE && strspn(item, "xXoORYBW012._- ") >= size;
        const bool has_blank_cells = is_row && strcspn(item, "._-0") >= size;
        for (; item < end; item++) {
            *written++ = (char)(has_blank_cells && *item == ' ' ? '.' : *item);
        }
        *written++ = is_row ? '\n' : ' ';
    }
    *written++ = ' ';
    return written;
}

/** Writes the items between two brackets. Returns the end of the output; NULL if it is no list. */
static char *write_list(char *written, const char *next, const char *end) {
    const bool has_commas = memchr(next, ',', (size_t)(end - next)) != NULL;
    // A comma at the end of a line, or right before the bracket, has no cell after it.
    const bool ends_in_blank = has_commas && end[-1] == ' ';
    bool is_after_comma = false;
    int count = 0;
    for (next += strspn(next, BLANKS); next < end; next += strspn(next, BLANKS), count++) {
        const char *after = item_end(next, end, ", \t\r\n");
        written = write_item(written, next, after);
        next = after + strspn(after, BLANKS);
        is_after_comma = *next == ',';
        next += is_after_comma ? 1 : 0;
    }
    if (is_after_comma && ends_in_blank) {
        *written++ = '.';
        count++;
    }
    return count >= TTT_MIN_SIDE ? written : NULL;
}

/** Tells whether the line that has been written so far is more than a row's label. */
static bool has_code_before(const char *start, const char *written) {
    while (written > start && strchr(" \t0123456789:[{(", written[-1]) != NULL) {
        written--;
    }
    return written > start && written[-1] != '\n';
}

char *ttt_array_unfold(const char *text) {
    char *unfolded = calloc(strlen(text) + 1, MOST_GROWTH);
    char *written = unfolded;
    bool has_list = false;
    while (unfolded != NULL && *text != '\0') {
        const char *opener = strchr(OPENERS, *text);
        const char *end = opener != NULL ? text + 1 + strcspn(text + 1, BRACKETS) : text;
        char *list_end = NULL;
        // Parentheses without commas are a remark.
        if (opener != NULL && *end == CLOSERS[opener - OPENERS] &&
            (*text == '[' || memchr(text, ',', (size_t)(end - text)) != NULL)) {
            *written = has_code_before(unfolded, written) ? '\n' : ' ';
            list_end = write_list(written + 1, text + 1, end);
        }
        if (list_end != NULL) {
            written = list_end;
            *written++ = '\n';
            text = end + 1 + strspn(end + 1, "]}),; \t\r\n");
            has_list = true;
        } else {
            *written++ = (char)(has_list && *text == ',' ? ' ' : *text);
            text++;
        }
        *written = '\0';
    }
    return unfolded;
}
