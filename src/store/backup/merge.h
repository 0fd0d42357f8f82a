/* Adds to the database what another one has, and it lacks. */
#pragma once

#include "../database/queue.h"

/** A merge, and what has come of it. */
typedef struct {
    TttStore *store;
    sqlite3 *source; /**< A copy in memory, with this version's tables. */
    int fault;       /**< The source's result code. */
    int added;
    int advanced; /**< The games here that have been brought forward. */
    int unreadable;
} TttMerge;

/** Does the TttMerge that is `context`, inside a write transaction. */
void ttt_merge_run(TttSql *sql, void *context);
