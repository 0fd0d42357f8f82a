/* Writes that wait in memory until the database takes them. */
#pragma once

#include "database.h"
#include "ttt/core/random.h"
#include "ttt/store/record.h"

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

/** All that waits to be written to a database. */
typedef struct {
    TttDatabase *database;
    TttRandom random; /**< For lineages and revisions. */
    int value_count;
    int game_count;
    TttWaitingValue values[TTT_MOST_WAITING]; /**< Oldest first. */
    TttWaitingGame games[TTT_MOST_WAITING];   /**< Oldest first. */
} TttWaiting;

/** Tries to write it all. Returns whether nothing is left. */
bool ttt_waiting_flush(TttWaiting *waiting);

/** Gives a game its lineage, if it has none yet. */
void ttt_waiting_give_lineage(TttWaiting *waiting, TttRecord *record);

/** Drops a game's earlier state from the queue. If that was stored, the record learns where. */
void ttt_waiting_supersede(TttWaiting *waiting, TttRecord *record);

/** Writes a game after all that is waiting, or lets it wait too. Returns whether it is stored. */
bool ttt_waiting_put_game(TttWaiting *waiting, TttRecord *record);

/** Does the same for a key's text. */
bool ttt_waiting_put_value(TttWaiting *waiting, const TttValueTable *table, const char *key,
                           const char *text);

/** Returns a copy of a key's text, waiting or stored, which the caller frees; or NULL. */
char *ttt_waiting_get_value(TttWaiting *waiting, const TttValueTable *table, const char *key);

/** Drops the waiting states of a game that has been deleted. */
void ttt_waiting_drop_game(TttWaiting *waiting, int64_t id);

/** Drops all that is waiting. */
void ttt_waiting_clear(TttWaiting *waiting);
