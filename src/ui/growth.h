/* Arrays that grow. */
#pragma once

#include <stddef.h>

/**
 * Returns an array with room for `needed` items: `items` itself, or a larger one in its place.
 * Returns NULL, and leaves `items` and `room` as they were, when memory has run out.
 */
void *growth_reserve(void *items, size_t *room, size_t needed, size_t item_size);
