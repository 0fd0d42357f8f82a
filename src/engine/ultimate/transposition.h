/* The transposition table. Threads share it without locks: a slot holds its key XORed with its
 * data, so a slot that two of them have half written matches no key. */
#pragma once

#include <stdatomic.h>
#include <stddef.h>

#include "position.h"

/** How a stored score relates to the true one. */
typedef enum { UTTT_AT_MOST = 1, UTTT_AT_LEAST = 2, UTTT_EXACTLY = 3 } UtttBound;

/** What is known of a position. */
typedef struct {
    int16_t score;
    uint8_t depth;
    uint8_t bound; /**< A UtttBound, or 0 if nothing is known. */
    UtttMove move;
} UtttEntry;

/** Room for one entry. */
typedef struct {
    _Atomic uint64_t check;
    _Atomic uint64_t data;
} UtttSlot;

/** The table. All zeros is one without memory, which has to be resized before it is used. */
typedef struct {
    UtttSlot *slots;
    size_t count;    /**< The slots in use: a power of two. */
    size_t capacity; /**< The slots allocated. */
    uint8_t age;     /**< Goes up with each search, so that old entries give way. */
    UtttSlot spare[2];
} UtttTable;

/** Returns the number of slots that suits a search of so many nodes, within so many bytes. */
size_t uttt_table_size_for(uint64_t nodes, size_t memory);

/** Empties a table and gives it so many slots, or fewer if memory is short. */
void uttt_table_reset(UtttTable *table, size_t count);

/** Frees a table's memory. */
void uttt_table_free(UtttTable *table);

/** Starts to fetch a key's entry from memory. */
void uttt_table_prefetch(const UtttTable *table, uint64_t key);

/** Returns a key's entry, or one with no bound and no move. */
UtttEntry uttt_table_probe(const UtttTable *table, uint64_t key);

/** Stores an entry, in place of the key's own or of a less useful one. */
void uttt_table_store(UtttTable *table, uint64_t key, UtttEntry entry);
