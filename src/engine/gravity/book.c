#include "book.h"

#include <stdlib.h>

bool ttt_book_is_for(TttRules rules) {
    return rules.width == 7 && rules.height == 6 && rules.line == 4;
}

/** Orders two entries by their positions. */
static int compare(const void *first, const void *second) {
    const uint64_t left = *(const uint64_t *)first >> TTT_BOOK_VALUE_BITS;
    const uint64_t right = *(const uint64_t *)second >> TTT_BOOK_VALUE_BITS;
    return (left > right) - (left < right);
}

TttValue ttt_book_value(const TttDiscGrid *grid, const TttDiscPosition *position) {
    const uint64_t wanted = ttt_disc_pos_least_code(grid, position) << TTT_BOOK_VALUE_BITS;
    const uint64_t *entry =
        bsearch(&wanted, TTT_BOOK_ENTRIES, TTT_BOOK_SIZE, sizeof wanted, compare);
    return entry != NULL ? (TttValue)(*entry - wanted) : TTT_UNKNOWN;
}
