/* What a store is made of. Every write joins a queue, which is empty unless there is trouble. */
#pragma once

#include "database.h"
#include "journal.h"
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
    const char *select; /**< It yields the text as `value`. */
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
    TttRandom random; /**< For lineages, revisions and the journal's author. */
    TttJournal journal;
    TttText notice; /**< One that was given from outside, until the player is told. */
    int value_count;
    int game_count;
    TttWaitingValue values[TTT_MOST_WAITING]; /**< Oldest first. */
    TttWaitingGame games[TTT_MOST_WAITING];   /**< Oldest first. */
};

/** Drops the waiting game at an index. */
void ttt_queue_drop_game(TttStore *store, int index);

/** Drops every waiting value and edit. */
void ttt_queue_drop_values(TttStore *store);

/** Returns a number for a lineage or a revision that nobody else will choose. It is odd. */
int64_t ttt_queue_fresh_token(TttStore *store);

/** Drops a game's earlier state from the queue. If that was stored, the record learns where. */
void ttt_queue_supersede(TttStore *store, TttRecord *record);

/** Writes a game after all that is waiting, or lets it wait too. Returns whether it is stored. */
bool ttt_queue_put_game(TttStore *store, TttRecord *record);

/** Does the same for a key's text. */
bool ttt_queue_put_value(TttStore *store, const TttValueTable *table, const char *key,
                         const char *text);

/** Returns a copy of a key's text, waiting or stored, which the caller frees; or NULL. */
char *ttt_queue_get_value(TttStore *store, const TttValueTable *table, const char *key);
