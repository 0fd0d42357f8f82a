/* Separate chaining, under a seeded hash. */
#include "table.h"

#include <stdlib.h>
#include <string.h>

#include "ttt/core/hash.h"
#include "ttt/core/number.h"
#include "ttt/core/system.h"

enum { MOST_BUCKETS = 1 << 16 };

bool ttt_table_init(TttTable *table, int entries) {
    const size_t size = (size_t)ttt_clamp(entries, 1, MOST_BUCKETS);
    *table = (TttTable){.buckets = calloc(size, sizeof(TttEntry *)), .size = size};
    return table->buckets != NULL && ttt_system_random(&table->seed, sizeof table->seed);
}

void ttt_table_free(TttTable *table) {
    free(table->buckets);
}

/** Returns the link that leads to a key's entry; or else the null one at the end of its chain. */
static TttEntry **link_to(const TttTable *table, const char *key) {
    const uint64_t hash = ttt_hash_mix(ttt_hash_text(table->seed, key), table->seed);
    TttEntry **link = &table->buckets[hash % table->size];
    while (*link != NULL && strcmp((*link)->key, key) != 0) {
        link = &(*link)->next;
    }
    return link;
}

void *ttt_table_find(const TttTable *table, const char *key) {
    const TttEntry *entry = *link_to(table, key);
    return entry != NULL ? entry->owner : NULL;
}

void ttt_table_add(TttTable *table, TttEntry *entry) {
    entry->next = NULL;
    *link_to(table, entry->key) = entry;
}

void ttt_table_remove(TttTable *table, const TttEntry *entry) {
    *link_to(table, entry->key) = entry->next;
}
