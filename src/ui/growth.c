/* Arrays that grow. */
#include "growth.h"

#include <stdlib.h>

void *growth_reserve(void *items, size_t *room, size_t needed, size_t item_size) {
    if (needed <= *room) {
        return items;
    }
    void *grown = realloc(items, 2 * needed * item_size);
    *room = grown != NULL ? 2 * needed : *room;
    return grown;
}
