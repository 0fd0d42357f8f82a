#include "database.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "schema.h"

/** Another copy of the game holds the lock for under a millisecond, unless it is starved. */
enum { LOCK_PATIENCE_MS = 1000, LOCK_POLL_MS = 1 };

/** A result beside SQLite's own codes. */
enum { FROM_NEWER_VERSION = -1 };

/** What is to be done in one transaction. */
typedef struct {
    TttWork *work;
    void *context;
    bool writes;
    bool has_run;
} Job;

/** Returns a path with something added to its end; empty if that is too long. */
static TttPath with_suffix(const TttPath *path, const char *suffix) {
    TttPath longer = {0};
    const int length = snprintf(longer.text, sizeof longer.text, "%s%s", path->text, suffix);
    return length < TTT_PATH_SIZE ? longer : (TttPath){0};
}

/** Tells whether the database's file, or one of its companions, is there. */
static bool exists(const TttDatabase *database, const char *suffix) {
    return ttt_system_path_kind(with_suffix(&database->path, suffix).text) != TTT_PATH_MISSING;
}

/** Makes the folder of a file. Returns a SQLite result code. */
static int make_folder_of(TttPath path) {
    char *slash = strrchr(path.text, '/');
    if (slash == NULL || slash == path.text) {
        return path.text[0] != '\0' ? SQLITE_OK : SQLITE_CANTOPEN;
    }
    *slash = '\0';
    const int error = ttt_system_make_folders(path.text);
    if (error == ENOSPC || error == EDQUOT) {
        return SQLITE_FULL;
    }
    return error == 0 ? SQLITE_OK : SQLITE_CANTOPEN;
}

/** Opens a connection that runs no code which a file may bring along. */
static int open_connection(TttDatabase *database, const char *name, int flags) {
    const int error = sqlite3_open_v2(name, &database->connection, flags, NULL);
    if (error != SQLITE_OK) {
        ttt_database_close(database);
        return error;
    }
    sqlite3_db_config(database->connection, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(database->connection, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    return SQLITE_OK;
}

/** Tells whether the open file has been renamed or deleted, as by another copy of the game. */
static bool has_moved(const TttDatabase *database) {
    int is_moved = 0;
    if (database->connection != NULL) {
        sqlite3_file_control(database->connection, "main", SQLITE_FCNTL_HAS_MOVED, &is_moved);
    }
    return is_moved != 0;
}

/** Makes sure of a connection to the file that is at the path now. */
static int connect_to_file(TttDatabase *database, bool creates) {
    if (has_moved(database)) {
        ttt_database_close(database);
    }
    if (database->connection != NULL) {
        return SQLITE_OK;
    }
    const int error = creates ? make_folder_of(database->path) : SQLITE_OK;
    const int flags = SQLITE_OPEN_READWRITE | (creates ? SQLITE_OPEN_CREATE : 0);
    return error == SQLITE_OK ? open_connection(database, database->path.text, flags) : error;
}

/** Runs a job in one transaction, on tables that are first brought up to date. */
static int transact(sqlite3 *connection, Job *job) {
    TttSql sql = {.connection = connection};
    ttt_sql_execute(&sql, job->writes ? "BEGIN IMMEDIATE" : "BEGIN");
    const TttSchemaAge age = ttt_schema_age(&sql);
    if (age == TTT_SCHEMA_NEWER) {
        sql.error = FROM_NEWER_VERSION;
    } else if (age != TTT_SCHEMA_NONE || job->writes) {
        if (age != TTT_SCHEMA_CURRENT) {
            ttt_schema_migrate(&sql);
        }
        job->has_run = sql.error == SQLITE_OK && job->work != NULL;
    }
    if (job->has_run) {
        job->work(&sql, job->context);
    }
    ttt_sql_execute(&sql, "COMMIT");
    if (sql.error != SQLITE_OK) {
        sqlite3_exec(connection, "ROLLBACK", NULL, NULL, NULL);
    }
    return sql.error;
}

/**
 * Turns on the write-ahead log: a commit then outlives a crash of the program without waiting for
 * the disk, and no reader holds up a writer. This writes, so the version is checked first.
 */
static int enter_wal_mode(TttDatabase *database) {
    TttSql sql = {.connection = database->connection};
    sql.error = transact(database->connection, &(Job){0});
    ttt_sql_execute(&sql, "PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON;"
                          "PRAGMA journal_mode = WAL");
    database->is_in_wal_mode = sql.error == SQLITE_OK;
    return sql.error;
}

/** Tries a job once. */
static int attempt(TttDatabase *database, Job *job) {
    job->has_run = false;
    if (!job->writes && !exists(database, "")) {
        return SQLITE_OK;
    }
    const bool had_log = exists(database, "-wal");
    int error = connect_to_file(database, job->writes);
    if (error == SQLITE_OK && job->writes && !database->is_in_wal_mode) {
        error = enter_wal_mode(database);
    }
    if (error == SQLITE_OK) {
        error = transact(database->connection, job);
    }
    if (error == FROM_NEWER_VERSION && had_log) {
        // Closing would otherwise fold the newer version's log into its file.
        sqlite3_db_config(database->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    }
    return error;
}

/** Tries a job until the lock is free. SQLite's own waiting leaves out the change of log mode. */
static int attempt_patiently(TttDatabase *database, Job *job) {
    const int64_t deadline = ttt_system_now_ms() + (database->was_locked ? 0 : LOCK_PATIENCE_MS);
    int error = attempt(database, job);
    while (error == SQLITE_BUSY && ttt_system_now_ms() < deadline) {
        sqlite3_sleep(LOCK_POLL_MS);
        error = attempt(database, job);
    }
    // A read gets past a writer's lock, so its success says nothing about that lock.
    database->was_locked = error == SQLITE_BUSY || (database->was_locked && !job->writes);
    return error;
}

/** Reads the file as it stands, for a folder in which SQLite cannot make the log's index. */
static int read_without_log(TttDatabase *database, Job *job) {
    sqlite3_str *builder = sqlite3_str_new(NULL);
    sqlite3_str_appendall(builder, "file:");
    for (const char *next = database->path.text; *next != '\0'; next++) {
        sqlite3_str_appendf(builder, "%%%02X", (unsigned char)*next);
    }
    sqlite3_str_appendall(builder, "?immutable=1");
    char *uri = sqlite3_str_finish(builder);
    ttt_database_close(database);
    int error = uri != NULL ? open_connection(database, uri, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI)
                            : SQLITE_NOMEM;
    if (error == SQLITE_OK) {
        error = transact(database->connection, job);
    }
    ttt_database_close(database);
    sqlite3_free(uri);
    return error;
}

/** Returns a path in a form that is safe to show. */
static TttText shown(const TttPath *path) {
    return ttt_text_safe(path->text, TTT_TEXT_SIZE / 4);
}

/** Renames a damaged file, with its log, to a name of its own. Returns whether it is gone. */
static bool set_aside(TttDatabase *database) {
    // The file itself goes last, or a new one could be paired with the old log.
    static const char *const parts[] = {"-wal", "-shm", "-journal", ""};
    const TttText suffix = ttt_text(".damaged-%llx", (unsigned long long)ttt_system_fresh_seed());
    const TttPath aside = with_suffix(&database->path, suffix.text);
    bool is_gone = has_moved(database);
    for (int part = 0; part < TTT_COUNT(parts) && !is_gone; part++) {
        const bool is_renamed = rename(with_suffix(&database->path, parts[part]).text,
                                       with_suffix(&aside, parts[part]).text) == 0;
        if (is_renamed && parts[part][0] == '\0') {
            is_gone = true;
            database->damage = ttt_text(
                // TRANSLATORS: %s is a file's path.
                _("The database of games was damaged. It is kept as %s, and a new one is begun."),
                shown(&aside).text);
        }
    }
    ttt_database_close(database);
    return is_gone;
}

/** Says why nothing is being saved. */
static TttText explain(const TttDatabase *database, int error) {
    const TttText path = shown(&database->path);
    if (database->path.text[0] == '\0') {
        return ttt_text("%s", _("Not saving games: there is no home folder."));
    }
    switch (error) {
    case FROM_NEWER_VERSION:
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

/** Runs a job, and gets round what trouble it can. The rest becomes the one complaint. */
static bool run(TttDatabase *database, Job job) {
    int error = attempt_patiently(database, &job);
    // A read that has begun is not repeated: its visitor would see rows twice.
    const bool may_repeat = job.writes || !job.has_run;
    if ((error == SQLITE_CORRUPT || error == SQLITE_NOTADB) && set_aside(database)) {
        job.has_run = false;
        error = may_repeat ? attempt_patiently(database, &job) : SQLITE_OK;
    }
    if (!job.writes && may_repeat &&
        (error == SQLITE_READONLY || error == SQLITE_CANTOPEN || error == SQLITE_IOERR)) {
        error = read_without_log(database, &job) == SQLITE_OK ? SQLITE_OK : error;
    }
    if (error != SQLITE_OK && !database->has_complained) {
        database->has_complained = true;
        database->complaint = explain(database, error);
    }
    if (error != SQLITE_OK && error != SQLITE_BUSY) {
        ttt_database_close(database);
    }
    return error == SQLITE_OK && job.has_run;
}

bool ttt_database_read(TttDatabase *database, TttWork *work, void *context) {
    if (database->connection == NULL || sqlite3_get_autocommit(database->connection)) {
        return run(database, (Job){.work = work, .context = context});
    }
    // A visitor is asking from inside a read, and shares its transaction.
    TttSql sql = {.connection = database->connection};
    work(&sql, context);
    ttt_sql_finish(&sql);
    return sql.error == SQLITE_OK;
}

bool ttt_database_write(TttDatabase *database, TttWork *work, void *context) {
    return run(database, (Job){.work = work, .context = context, .writes = true});
}

void ttt_database_compact(TttDatabase *database) {
    // If another copy is in the way, the room is simply used again later.
    sqlite3_exec(database->connection, "VACUUM; PRAGMA wal_checkpoint(TRUNCATE)", NULL, NULL, NULL);
}

void ttt_database_close(TttDatabase *database) {
    sqlite3_close(database->connection);
    database->connection = NULL;
    database->is_in_wal_mode = false;
}
