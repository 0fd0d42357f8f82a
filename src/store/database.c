#include "database.h"

#include "connection.h"

/** Another copy of the game holds the lock for under a millisecond, unless it is starved. */
enum { LOCK_PATIENCE_MS = 1000, LOCK_POLL_MS = 1 };

/** Tries until the lock is free. SQLite's own waiting leaves out the change of log mode. */
static int attempt_patiently(TttDatabase *database, TttTransaction *transaction) {
    const int64_t deadline = ttt_system_now_ms() + (database->was_locked ? 0 : LOCK_PATIENCE_MS);
    int error = ttt_connection_attempt(database, transaction);
    while (error == SQLITE_BUSY && ttt_system_now_ms() < deadline) {
        sqlite3_sleep(LOCK_POLL_MS);
        error = ttt_connection_attempt(database, transaction);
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
        database->damage = ttt_text(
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
        return ttt_text(_("Not saving games: %s is locked by another program."), path.text);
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
    // A read that has begun is not repeated: its visitor would see rows twice.
    const bool may_repeat = transaction.writes || !transaction.has_run;
    if ((error == SQLITE_CORRUPT || error == SQLITE_NOTADB) && set_aside(database)) {
        transaction.has_run = false;
        error = may_repeat ? attempt_patiently(database, &transaction) : SQLITE_OK;
    }
    if (!transaction.writes && may_repeat &&
        (error == SQLITE_READONLY || error == SQLITE_CANTOPEN || error == SQLITE_IOERR)) {
        error = ttt_connection_read_without_log(database, &transaction) == SQLITE_OK ? SQLITE_OK
                                                                                     : error;
    }
    if (error != SQLITE_OK && !database->has_complained) {
        database->has_complained = true;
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

void ttt_database_compact(TttDatabase *database) {
    // If another copy is in the way, the room is simply used again later.
    sqlite3_exec(database->connection, "VACUUM; PRAGMA wal_checkpoint(TRUNCATE)", NULL, NULL, NULL);
}

void ttt_database_close(TttDatabase *database) {
    ttt_connection_close(database);
}
