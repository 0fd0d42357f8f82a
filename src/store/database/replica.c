/* Hands a store's changes to a listener, and takes in those of other copies. */
#include "ttt/store/replica.h"

#include <stddef.h>

#include "queue.h"
#include "schema.h"

void ttt_replica_listen(TttStore *store, TttChangeListener *listen, void *context) {
    store->database.listen = listen;
    store->database.listener = context;
}

/** Lets a statement read and write rows, but not end the transaction or touch anything else. */
static int allow_only_rows(void *context, int action, const char *table, const char *column,
                           const char *database, const char *trigger) {
    (void)context;
    (void)table;
    (void)column;
    (void)database;
    (void)trigger;
    const bool reads = action == SQLITE_SELECT || action == SQLITE_READ ||
                       action == SQLITE_FUNCTION || action == SQLITE_RECURSIVE;
    const bool writes =
        action == SQLITE_INSERT || action == SQLITE_UPDATE || action == SQLITE_DELETE;
    return reads || writes ? SQLITE_OK : SQLITE_DENY;
}

/** Tells whether an error is the fault of the statements, rather than of the database. */
static bool is_fault_of_change(int error) {
    return error == SQLITE_ERROR || error == SQLITE_AUTH || error == SQLITE_CONSTRAINT ||
           error == SQLITE_MISMATCH || error == SQLITE_TOOBIG;
}

/** Runs the TttChange that is `context`. */
static void replay(TttSql *sql, void *context) {
    const TttChange *change = context;
    sqlite3_set_authorizer(sql->connection, allow_only_rows, NULL);
    ttt_sql_execute(sql, change->statements);
    sqlite3_set_authorizer(sql->connection, NULL, NULL);
    if (is_fault_of_change(sql->error)) {
        sql->error = TTT_WORK_REFUSED;
    }
}

bool ttt_replica_apply(TttStore *store, const TttChange *change) {
    TttChange copy = *change;
    // A deletion that was cut short before its condition would still run.
    const bool is_whole = copy.statements != NULL && sqlite3_complete(copy.statements) != 0;
    return is_whole && copy.version > 0 && copy.version <= ttt_schema_version() &&
           ttt_database_replay(&store->database, copy.version, replay, &copy);
}

void ttt_replica_let_go(TttStore *store) {
    ttt_database_close(&store->database);
}
