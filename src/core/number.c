/* Reads whole numbers strictly. */
#include "ttt/core/number.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>

/** Reads a number and the spaces around it. Returns the text after them, or NULL. */
static const char *take_number(const char *text, int64_t least, int64_t most, int64_t *number) {
    char *end = NULL;
    errno = 0;
    *number = strtoimax(text, &end, 10);
    const bool is_valid = end != text && errno == 0 && *number >= least && *number <= most;
    return is_valid ? end + strspn(end, " \t") : NULL;
}

bool ttt_number_parse(const char *text, int64_t least, int64_t most, int64_t *number) {
    int64_t value = 0;
    const char *rest = take_number(text, least, most, &value);
    if (rest == NULL || *rest != '\0') {
        return false;
    }
    *number = value;
    return true;
}

bool ttt_number_parse_unsigned(const char *text, uint64_t *number) {
    char *end = NULL;
    errno = 0;
    const uint64_t value = strtoumax(text, &end, 10);
    if (end == text || *end != '\0' || errno != 0 || strchr(text, '-') != NULL) {
        return false;
    }
    *number = value;
    return true;
}

int ttt_number_parse_list(const char *text, const char *separators, int *numbers, int most) {
    for (int count = 0; count < most; count++) {
        int64_t value = 0;
        const char *rest = take_number(text, INT_MIN, INT_MAX, &value);
        if (rest == NULL || (*rest != '\0' && strchr(separators, *rest) == NULL)) {
            return 0;
        }
        numbers[count] = (int)value;
        if (*rest == '\0') {
            return count + 1;
        }
        text = rest + 1;
    }
    return 0;
}
