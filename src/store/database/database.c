/* What is tried when a transaction fails, and what the player is told. */
#include "database.h"

#include "connection.h"

/** Another copy of the game holds the lock for under a millisecond, unless it is starved. */
enum { LOCK_PATIENCE_MS = 1000, LOCK_POLL_MS = 1 };

/** Tells whether a result may be the fault of the log or its index, rather than of the file. */
static bool may_be_fault_of_log(int error) {
    return error == SQLITE_READONLY || error == SQLITE_CANTOPEN || error == SQLITE_IOERR ||
           error == SQLITE_FULL;
}

/** Tells whether work may be run again. A visitor of a read that has begun would see rows twice. */
static bool may_repeat(const TttTransaction *transaction) {
    return transaction->writes || !transaction->has_run;
}

/** Tries a transaction beside other copies of the game, and failing that alone. */
static int attempt(TttDatabase *database, TttTransaction *transaction) {
    const int error = ttt_connection_attempt(database, transaction);
    if (!may_be_fault_of_log(error) || !may_repeat(transaction)) {
        return error;
    }
    const int second = ttt_connection_attempt_alone(database, transaction);
    return may_be_fault_of_log(second) || (second == SQLITE_BUSY && error == SQLITE_FULL) ? error
                                                                                          : second;
}

/** Tries until the lock is free. SQLite's own waiting leaves out the change of log mode. */
static int attempt_patiently(TttDatabase *database, TttTransaction *transaction) {
    const int64_t deadline = ttt_system_now_ms() + (database->was_locked ? 0 : LOCK_PATIENCE_MS);
    int error = attempt(database, transaction);
    while (error == SQLITE_BUSY && ttt_system_now_ms() < deadline) {
        sqlite3_sleep(LOCK_POLL_MS);
        error = attempt(database, transaction);
    }
    // A read gets past a writer's lock, so its success says nothing about that lock.
    database->was_locked = error == SQLITE_BUSY || (database->was_locked && !transaction->writes);
    return error;
}

/** Returns a path in a form that is safe to show. */
static TttText shown(const TttPath *path) {
    return ttt_text_safe(path->text, TTT_TEXT_SIZE / 4);
}

/** Gets a damaged file out of the way, and says where it went. Returns whether it is gone. */
static bool set_aside(TttDatabase *database) {
    TttPath aside = {0};
    const bool is_gone = ttt_connection_set_aside(database, &aside);
    if (aside.text[0] != '\0') {
        database->news = ttt_text(
            // TRANSLATORS: %s is a file's path.
            _("The database of games was damaged. It is kept as %s, and a new one is begun."),
            shown(&aside).text);
    }
    return is_gone;
}

/** Says why nothing is being saved. */
static TttText explain(const TttDatabase *database, int error) {
    const TttText path = shown(&database->path);
    if (database->path.text[0] == '\0') {
        return ttt_text("%s", _("Not saving games: there is no home folder."));
    }
    switch (error) {
    case TTT_FROM_NEWER_VERSION:
        return ttt_text(_("Not saving games: %s is from a newer version, and is left untouched."),
                        path.text);
    case SQLITE_BUSY:
        return ttt_text(_("Not saving games for now: %s is locked by another program. They are "
                          "stored as soon as it is free."),
                        path.text);
    case SQLITE_FULL:
        return ttt_text(_("Not saving games: the disk that holds %s is full."), path.text);
    case SQLITE_IOERR:
        return ttt_text(_("Not saving games: the disk that holds %s is full or failing."),
                        path.text);
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
        return ttt_text(_("Not saving games: %s is read-only, or cannot be created."), path.text);
    default:
        // TRANSLATORS: a file's path, then SQLite's own words for the fault.
        return ttt_text(_("Not saving games: %s cannot be used (%s)."), path.text,
                        sqlite3_errstr(error));
    }
}

/** Runs a transaction, and gets round what trouble it can. The rest becomes the one complaint. */
static bool run(TttDatabase *database, TttTransaction transaction) {
    int error = attempt_patiently(database, &transaction);
    if ((error == SQLITE_CORRUPT || error == SQLITE_NOTADB) && set_aside(database)) {
        const bool repeats = may_repeat(&transaction);
        transaction.has_run = false;
        error = repeats ? attempt_patiently(database, &transaction) : SQLITE_OK;
    }
    if (!transaction.writes && !transaction.has_run &&
        (may_be_fault_of_log(error) || error == SQLITE_BUSY) &&
        ttt_connection_read_untouched(database, &transaction, error == SQLITE_BUSY) == SQLITE_OK) {
        error = SQLITE_OK;
    }
    if (error != SQLITE_OK && database->trouble == SQLITE_OK) {
        database->trouble = error;
        database->complaint = explain(database, error);
    }
    if (error != SQLITE_OK && error != SQLITE_BUSY) {
        ttt_connection_close(database);
    }
    return error == SQLITE_OK && transaction.has_run;
}

bool ttt_database_read(TttDatabase *database, TttWork *work, void *context) {
    if (database->connection == NULL || sqlite3_get_autocommit(database->connection)) {
        return run(database, (TttTransaction){.work = work, .context = context});
    }
    // A visitor is asking from inside a read, and shares its transaction.
    TttSql sql = {.connection = database->connection};
    work(&sql, context);
    ttt_sql_finish(&sql);
    return sql.error == SQLITE_OK;
}

bool ttt_database_write(TttDatabase *database, TttWork *work, void *context) {
    return run(database, (TttTransaction){.work = work, .context = context, .writes = true});
}

void ttt_database_note_recovery(TttDatabase *database) {
    if (database->complaint.text[0] != '\0') {
        database->complaint.text[0] = '\0';
        database->trouble = SQLITE_OK;
    } else if (database->trouble == SQLITE_BUSY) {
        // Other trouble may come and go with every move, and stays told.
        database->news = ttt_text("%s", _("The database is free again, and every game is saved."));
        database->trouble = SQLITE_OK;
    }
}

void ttt_database_purge(TttDatabase *database, bool shrinks) {
    // A closed file has no log. If another copy is in the way, its own closing empties the log.
    if (database->connection != NULL) {
        sqlite3_exec(database->connection, shrinks ? "VACUUM" : "", NULL, NULL, NULL);
        sqlite3_exec(database->connection, "PRAGMA wal_checkpoint(TRUNCATE)", NULL, NULL, NULL);
    }
}

void ttt_database_close(TttDatabase *database) {
    ttt_connection_close(database);
}
