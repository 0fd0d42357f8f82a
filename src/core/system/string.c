/* The string functions that C17 lacks, and that only some systems add. */
#include "ttt/core/system.h"

#include <stdlib.h>
#include <string.h>

size_t ttt_string_length(const char *string, size_t most) {
    return strnlen(string, most);
}

char *ttt_string_duplicate(const char *string) {
    return ttt_string_duplicate_part(string, strlen(string));
}

char *ttt_string_duplicate_part(const char *string, size_t most) {
    const size_t length = ttt_string_length(string, most);
    char *copy = malloc(length + 1);
    if (copy != NULL) {
        memcpy(copy, string, length);
        copy[length] = '\0';
    }
    return copy;
}
