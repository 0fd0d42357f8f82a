/* Connections to the database's file, and one transaction on each kind of them. */
#include "connection.h"

#include <stdio.h>

#include "schema.h"

/**
 * With a write-ahead log, a commit outlives a crash of the program without waiting for the disk,
 * and no reader holds up a writer. The log is folded into the file when it reaches 1 MiB.
 */
static const char SET_UP_FOR_WRITING[] =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON;"
    "PRAGMA wal_autocheckpoint = 256; PRAGMA journal_size_limit = 2097152";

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
static int make_folder_of(const TttPath *path) {
    TttPath folder = {0};
    if (path->text[0] == '\0' || !ttt_path_parent(path->text, &folder)) {
        return SQLITE_CANTOPEN;
    }
    const int error = ttt_system_make_folders(folder.text);
    if (ttt_system_is_disk_full(error)) {
        return SQLITE_FULL;
    }
    return error == 0 ? SQLITE_OK : SQLITE_CANTOPEN;
}

/** Opens a connection that runs no code which a file may bring along. It is NULL on failure. */
static int open_connection(sqlite3 **connection, const char *name, int flags) {
    const int error = sqlite3_open_v2(name, connection, flags, NULL);
    if (error != SQLITE_OK) {
        sqlite3_close(*connection);
        *connection = NULL;
        return error;
    }
    sqlite3_db_config(*connection, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(*connection, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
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
    int error = creates ? make_folder_of(&database->path) : SQLITE_OK;
    if (error == SQLITE_OK) {
        error = open_connection(&database->connection, database->path.text,
                                SQLITE_OPEN_READWRITE | (creates ? SQLITE_OPEN_CREATE : 0));
    }
    // SQLite would give a write-protected file a write-protected log, and leave that behind.
    if (error == SQLITE_OK && !database->found_log &&
        sqlite3_db_readonly(database->connection, "main") == 1) {
        ttt_connection_close(database);
        return SQLITE_READONLY;
    }
    return error;
}

/**
 * Commits, once the file has room for every page. Otherwise the log could fill the disk, and then
 * never be folded into the file.
 */
static void commit_writes(TttSql *sql) {
    ttt_sql_prepare(sql, "PRAGMA page_size");
    int page_size = ttt_sql_step(sql) ? ttt_sql_int(sql, 0) : 0;
    ttt_sql_prepare(sql, "PRAGMA page_count");
    sqlite3_int64 size = ttt_sql_step(sql) ? ttt_sql_number(sql, 0) * page_size : 0;
    if (size > page_size) {
        sqlite3_file_control(sql->connection, "main", SQLITE_FCNTL_CHUNK_SIZE, &page_size);
        const int error =
            sqlite3_file_control(sql->connection, "main", SQLITE_FCNTL_SIZE_HINT, &size);
        sql->error = error == SQLITE_OK || error == SQLITE_NOTFOUND ? SQLITE_OK : SQLITE_FULL;
    }
    ttt_sql_execute(sql, "COMMIT");
}

/** Runs a transaction, on tables that are first brought up to date in one of their own. */
static int transact(sqlite3 *connection, TttTransaction *transaction) {
    const char *begin = transaction->writes ? "BEGIN IMMEDIATE" : "BEGIN";
    TttSql sql = {.connection = connection};
    ttt_sql_execute(&sql, begin);
    const TttSchemaAge age = ttt_schema_age(&sql);
    if (age == TTT_SCHEMA_NEWER) {
        sql.error = TTT_FROM_NEWER_VERSION;
    } else if (age != TTT_SCHEMA_NONE || transaction->writes) {
        if (age != TTT_SCHEMA_CURRENT) {
            ttt_schema_migrate(&sql);
            commit_writes(&sql);
            ttt_sql_execute(&sql, begin);
        }
        transaction->has_run = sql.error == SQLITE_OK && transaction->work != NULL;
    }
    if (transaction->has_run) {
        transaction->work(&sql, transaction->context);
    }
    if (transaction->writes) {
        commit_writes(&sql);
    } else {
        ttt_sql_execute(&sql, "COMMIT");
    }
    if (sql.error != SQLITE_OK) {
        sqlite3_exec(connection, "ROLLBACK", NULL, NULL, NULL);
    }
    return sql.error;
}

/** Runs a transaction on the open file, which is set up for writing if it has to be. */
static int transact_on_file(TttDatabase *database, TttTransaction *transaction) {
    TttSql sql = {.connection = database->connection};
    if (transaction->writes && !database->is_set_up) {
        // Changing the mode writes, so the version is checked before.
        sql.error = transact(database->connection, &(TttTransaction){0});
        ttt_sql_execute(&sql, SET_UP_FOR_WRITING);
        database->is_set_up = sql.error == SQLITE_OK;
    }
    const int error =
        sql.error == SQLITE_OK ? transact(database->connection, transaction) : sql.error;
    if (error == TTT_FROM_NEWER_VERSION && database->found_log) {
        // Closing would otherwise fold the newer version's log into its file.
        sqlite3_db_config(database->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    }
    return error;
}

int ttt_connection_attempt(TttDatabase *database, TttTransaction *transaction) {
    transaction->has_run = false;
    if (!transaction->writes && !exists(database, "")) {
        return SQLITE_OK;
    }
    const int error = connect_to_file(database, transaction->writes);
    return error == SQLITE_OK ? transact_on_file(database, transaction) : error;
}

int ttt_connection_attempt_alone(TttDatabase *database, TttTransaction *transaction) {
    transaction->has_run = false;
    ttt_connection_close(database);
    TttSql sql = {.error = connect_to_file(database, transaction->writes)};
    sql.connection = database->connection;
    ttt_sql_execute(&sql, "PRAGMA locking_mode = EXCLUSIVE");
    const int error = sql.error == SQLITE_OK ? transact_on_file(database, transaction) : sql.error;
    if (error == SQLITE_OK && transaction->writes) {
        // Under this lock nobody uses the log's index, and the next connection makes a sound one.
        (void)remove(with_suffix(&database->path, "-shm").text);
    }
    ttt_connection_close(database);
    return error;
}

/** Reads tables of any age without changing them: older ones are migrated in a copy in memory. */
static int read_in_place_or_copy(sqlite3 *connection, TttTransaction *transaction) {
    TttSql sql = {.connection = connection};
    const TttSchemaAge age = ttt_schema_age(&sql);
    ttt_sql_finish(&sql);
    if (age != TTT_SCHEMA_OLDER) {
        return transact(connection, transaction);
    }
    sqlite3 *copy = NULL;
    int error = open_connection(&copy, ":memory:", SQLITE_OPEN_READWRITE);
    if (error == SQLITE_OK) {
        sqlite3_backup *backup = sqlite3_backup_init(copy, "main", connection, "main");
        const bool is_whole = backup != NULL && sqlite3_backup_step(backup, -1) == SQLITE_DONE;
        sqlite3_backup_finish(backup);
        error = is_whole ? transact(copy, transaction) : SQLITE_IOERR;
    }
    sqlite3_close(copy);
    return error;
}

int ttt_connection_read_untouched(TttDatabase *database, TttTransaction *transaction,
                                  bool uses_log) {
    sqlite3_str *builder = sqlite3_str_new(NULL);
    sqlite3_str_appendall(builder, "file:");
    for (const char *next = database->path.text; *next != '\0'; next++) {
        sqlite3_str_appendf(builder, "%%%02X", (unsigned char)*next);
    }
    sqlite3_str_appendall(builder, uses_log ? "" : "?immutable=1");
    char *uri = sqlite3_str_finish(builder);
    ttt_connection_close(database);
    int error = uri != NULL ? open_connection(&database->connection, uri,
                                              SQLITE_OPEN_READONLY | SQLITE_OPEN_URI)
                            : SQLITE_NOMEM;
    if (error == SQLITE_OK) {
        error = read_in_place_or_copy(database->connection, transaction);
    }
    ttt_connection_close(database);
    sqlite3_free(uri);
    return error;
}

bool ttt_connection_set_aside(TttDatabase *database, TttPath *aside) {
    // The file itself goes last, or a new one could be paired with the old log.
    static const char *const parts[] = {"-wal", "-shm", "-journal", ""};
    const TttText suffix = ttt_text(".damaged-%llx", (unsigned long long)ttt_system_fresh_seed());
    const TttPath name = with_suffix(&database->path, suffix.text);
    const bool was_gone = has_moved(database);
    // Windows renames no open file. Closing must leave the file and its log as they are.
    if (database->connection != NULL) {
        sqlite3_db_config(database->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    }
    ttt_connection_close(database);
    bool is_renamed = false;
    for (int index = 0; index < TTT_COUNT(parts) && !was_gone; index++) {
        is_renamed = rename(with_suffix(&database->path, parts[index]).text,
                            with_suffix(&name, parts[index]).text) == 0;
    }
    if (is_renamed) {
        *aside = name;
    }
    return was_gone || is_renamed;
}

void ttt_connection_close(TttDatabase *database) {
    sqlite3_close(database->connection);
    database->connection = NULL;
    database->is_set_up = false;
}
