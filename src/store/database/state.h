/* What the parts of the store share: the database, and all that waits to be written to it. */
#pragma once

#include "database.h"
#include "ttt/core/random.h"
#include "ttt/store/store.h"

/** How many games, and how many values, wait in memory for a database that is locked or full. */
enum { TTT_MOST_WAITING = 256 };

/** A game that could not be stored when it was saved. */
typedef struct {
    TttRecord record;
    int64_t known_id; /**< The id in its owner's record, which does not see a later write. */
    bool is_stored;   /**< It is only kept to tell the owner's next save where it went. */
} TttWaitingGame;

/** How to reach a table that holds one text for each key. Parameter 1 is the key, 2 the text. */
typedef struct {
    const char *select;
    const char *upsert;
} TttValueTable;

/** A text for such a table that could not be stored yet. It owns both strings. */
typedef struct {
    const TttValueTable *table;
    char *key;
    char *text;
} TttWaitingValue;

struct TttStore {
    TttDatabase database;
    TttRandom random; /**< For lineages and revisions. */
    int value_count;
    int game_count;
    TttWaitingValue values[TTT_MOST_WAITING]; /**< Oldest first. */
    TttWaitingGame games[TTT_MOST_WAITING];   /**< Oldest first. */
};
