/* A hash table of things that carry their own entry, and whose keys strangers may choose. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** One thing's place in a table. */
typedef struct TttEntry {
    const char *key; /**< It lasts as long as the entry. */
    void *owner;
    struct TttEntry *next;
} TttEntry;

/** A table. It does not grow: past its size the chains get longer. */
typedef struct {
    TttEntry **buckets;
    size_t size;
    uint64_t seed; /**< A secret, so that nobody can work out which keys collide. */
} TttTable;

/** Makes a table for about so many entries. Returns false without memory or a random seed. */
bool ttt_table_init(TttTable *table, int entries);

/** Frees a table, and none of its entries. */
void ttt_table_free(TttTable *table);

/** Returns the owner of a key, or NULL. */
void *ttt_table_find(const TttTable *table, const char *key);

/** Adds an entry whose key is new. */
void ttt_table_add(TttTable *table, TttEntry *entry);

/** Removes an entry that is there. */
void ttt_table_remove(TttTable *table, const TttEntry *entry);
