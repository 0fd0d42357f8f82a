#include "connection.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "schema.h"

static const char SYNC_AT_CHECKPOINTS[] = "PRAGMA synchronous = NORMAL";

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
        ttt_connection_close(database);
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
        ttt_connection_close(database);
    }
    if (database->connection != NULL) {
        return SQLITE_OK;
    }
    database->found_log = exists(database, "-wal");
    const int error = creates ? make_folder_of(database->path) : SQLITE_OK;
    const int flags = SQLITE_OPEN_READWRITE | (creates ? SQLITE_OPEN_CREATE : 0);
    return error == SQLITE_OK ? open_connection(database, database->path.text, flags) : error;
}

/** Runs a transaction, on tables that are first brought up to date. */
static int transact(sqlite3 *connection, TttTransaction *transaction) {
    TttSql sql = {.connection = connection};
    ttt_sql_execute(&sql, transaction->writes ? "BEGIN IMMEDIATE" : "BEGIN");
    const TttSchemaAge age = ttt_schema_age(&sql);
    if (age == TTT_SCHEMA_NEWER) {
        sql.error = TTT_FROM_NEWER_VERSION;
    } else if (age != TTT_SCHEMA_NONE || transaction->writes) {
        if (age != TTT_SCHEMA_CURRENT) {
            ttt_schema_migrate(&sql);
        }
        transaction->has_run = sql.error == SQLITE_OK && transaction->work != NULL;
    }
    if (transaction->has_run) {
        transaction->work(&sql, transaction->context);
    }
    ttt_sql_execute(&sql, "COMMIT");
    if (sql.error != SQLITE_OK) {
        sqlite3_exec(connection, "ROLLBACK", NULL, NULL, NULL);
    }
    return sql.error;
}

/**
 * Runs a connection's first write, and turns on the write-ahead log: a commit then outlives a crash
 * of the program without waiting for the disk, and no reader holds up a writer.
 */
static int transact_first(TttDatabase *database, TttTransaction *transaction) {
    TttSql sql = {.connection = database->connection};
    // Changing the mode writes, so the version is checked before.
    sql.error = transact(database->connection, &(TttTransaction){0});
    // SQLite would wait for the disk at the start of a log, which protects only one that is reused.
    ttt_sql_execute(&sql, database->found_log ? SYNC_AT_CHECKPOINTS : "PRAGMA synchronous = OFF");
    // A checkpoint has to wait, so it is left to closing, or to a log of 32 MiB.
    ttt_sql_execute(&sql, "PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 8192;"
                          "PRAGMA secure_delete = ON");
    const int error =
        sql.error == SQLITE_OK ? transact(database->connection, transaction) : sql.error;
    sqlite3_exec(database->connection, SYNC_AT_CHECKPOINTS, NULL, NULL, NULL);
    database->has_written = error == SQLITE_OK;
    return error;
}

int ttt_connection_attempt(TttDatabase *database, TttTransaction *transaction) {
    transaction->has_run = false;
    if (!transaction->writes && !exists(database, "")) {
        return SQLITE_OK;
    }
    int error = connect_to_file(database, transaction->writes);
    if (error == SQLITE_OK) {
        error = transaction->writes && !database->has_written
                    ? transact_first(database, transaction)
                    : transact(database->connection, transaction);
    }
    if (error == TTT_FROM_NEWER_VERSION && database->found_log) {
        // Closing would otherwise fold the newer version's log into its file.
        sqlite3_db_config(database->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    }
    return error;
}

int ttt_connection_read_without_log(TttDatabase *database, TttTransaction *transaction) {
    sqlite3_str *builder = sqlite3_str_new(NULL);
    sqlite3_str_appendall(builder, "file:");
    for (const char *next = database->path.text; *next != '\0'; next++) {
        sqlite3_str_appendf(builder, "%%%02X", (unsigned char)*next);
    }
    sqlite3_str_appendall(builder, "?immutable=1");
    char *uri = sqlite3_str_finish(builder);
    ttt_connection_close(database);
    int error = uri != NULL ? open_connection(database, uri, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI)
                            : SQLITE_NOMEM;
    if (error == SQLITE_OK) {
        error = transact(database->connection, transaction);
    }
    ttt_connection_close(database);
    sqlite3_free(uri);
    return error;
}

bool ttt_connection_set_aside(TttDatabase *database, TttPath *aside) {
    // The file itself goes last, or a new one could be paired with the old log.
    static const char *const companions[] = {"-wal", "-shm", "-journal"};
    const TttText suffix = ttt_text(".damaged-%llx", (unsigned long long)ttt_system_fresh_seed());
    const TttPath name = with_suffix(&database->path, suffix.text);
    bool is_gone = has_moved(database);
    for (int index = 0; index < TTT_COUNT(companions) && !is_gone; index++) {
        (void)rename(with_suffix(&database->path, companions[index]).text,
                     with_suffix(&name, companions[index]).text);
    }
    if (!is_gone && rename(database->path.text, name.text) == 0) {
        is_gone = true;
        *aside = name;
    }
    ttt_connection_close(database);
    return is_gone;
}

void ttt_connection_close(TttDatabase *database) {
    sqlite3_close(database->connection);
    database->connection = NULL;
    database->has_written = false;
}
