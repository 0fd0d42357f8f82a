/* Whole numbers: held within limits, and read strictly, with no overflow and nothing left over. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/** Returns the nearest number from `least` to `most`; `least` if they are the wrong way round. */
static inline int ttt_clamp(int64_t number, int least, int most) {
    const int64_t capped = number < most ? number : most;
    return capped > least ? (int)capped : least;
}

/** Reads a text that is one number from `least` to `most`. Leaves `number` alone if it is not. */
bool ttt_number_parse(const char *text, int64_t least, int64_t most, int64_t *number);

/** Reads a text that is one number from 0 to UINT64_MAX, in the same way. */
bool ttt_number_parse_unsigned(const char *text, uint64_t *number);

/**
 * Reads up to `most` numbers, with one of `separators` between each two, and spaces anywhere.
 * Returns how many there were, or 0 if the text is anything else.
 */
int ttt_number_parse_list(const char *text, const char *separators, int *numbers, int most);
