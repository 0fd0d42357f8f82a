/* What the parts of the store share. */
#pragma once

#include "database.h"
#include "ttt/core/random.h"
#include "ttt/store/store.h"

/** How many games wait in memory for a database that is locked or full. */
enum { TTT_MOST_UNSAVED_GAMES = 256 };

struct TttStore {
    TttDatabase database;
    TttRandom random; /**< For lineages and revisions. */
    int unsaved_count;
    TttRecord unsaved[TTT_MOST_UNSAVED_GAMES]; /**< Oldest first. */
};

/** Writes the games that are waiting. Returns whether none is left. */
bool ttt_store_flush(TttStore *store);

/** Drops the waiting game at an index. */
void ttt_store_drop_unsaved(TttStore *store, int index);

/** Reads a player from a column with the name and the next, with the level. */
TttPlayer ttt_store_read_player(const TttSql *sql, int column, TttMark mark);
