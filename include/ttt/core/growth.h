/* Arrays that grow. */
#pragma once

#include <stdlib.h>

/**
 * Returns an array with room for `needed` items: `items` itself, or a larger one in its place.
 * Returns NULL, and leaves `items` and `room` as they were, when memory has run out.
 */
static inline void *ttt_growth_reserve(void *items, size_t *room, size_t needed, size_t item_size) {
    if (needed <= *room) {
        return items;
    }
    void *grown = realloc(items, 2 * needed * item_size);
    *room = grown != NULL ? 2 * needed : *room;
    return grown;
}
