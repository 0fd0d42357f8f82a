/* Transactions on the database's file, what is tried when one fails, and the player's notice. */
#include "database.h"

#include <stdio.h>

#include "schema.h"

/** Another copy of the game holds the lock for under a millisecond, unless it is starved. */
enum { LOCK_PATIENCE_MS = 1000, LOCK_POLL_MS = 1 };

/** One that migrates the file holds it for longer, but gets through far more than this in 1 ms. */
enum { MIGRATED_BYTES_PER_MS = 1024 };

/** A result beside SQLite's own codes. */
enum { FROM_NEWER_VERSION = -1 };

/** What is to be done in one transaction. */
typedef struct {
    TttWork *work;
    void *context;
    bool writes;
    bool has_run; /**< It has not, if there was nothing to read. */
    bool deletes;
    bool is_optional; /**< Its failure is nothing to complain of. */
    int version;      /**< How far the tables are migrated; 0 for all the way. */
    bool is_heard;    /**< A listener is to be told what it has written. */
    char *statements; /**< That, for sqlite3_free; NULL if it has changed nothing. */
} Transaction;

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

int ttt_database_open_memory(sqlite3 **connection) {
    return open_connection(connection, ":memory:", SQLITE_OPEN_READWRITE);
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
    database->found_log = exists(database, "-wal");
    int error = creates ? make_folder_of(&database->path) : SQLITE_OK;
    if (error == SQLITE_OK) {
        error = open_connection(&database->connection, database->path.text,
                                SQLITE_OPEN_READWRITE | (creates ? SQLITE_OPEN_CREATE : 0));
    }
    // SQLite would give a write-protected file a write-protected log, and leave that behind.
    if (error == SQLITE_OK && !database->found_log &&
        sqlite3_db_readonly(database->connection, "main") == 1) {
        ttt_database_close(database);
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
    int page_size = ttt_sql_step(sql) ? ttt_sql_int(sql, "page_size") : 0;
    ttt_sql_prepare(sql, "PRAGMA page_count");
    sqlite3_int64 size = ttt_sql_step(sql) ? ttt_sql_number(sql, "page_count") * page_size : 0;
    if (size > page_size) {
        sqlite3_file_control(sql->connection, "main", SQLITE_FCNTL_CHUNK_SIZE, &page_size);
        const int error =
            sqlite3_file_control(sql->connection, "main", SQLITE_FCNTL_SIZE_HINT, &size);
        sql->error = error == SQLITE_OK || error == SQLITE_NOTFOUND ? SQLITE_OK : SQLITE_FULL;
    }
    ttt_sql_execute(sql, "COMMIT");
}

/** The statements that have written so far. */
typedef struct {
    sqlite3_str *text;
    bool has_gap; /**< Memory has run out. */
} Transcript;

/** Adds a statement that starts to run, with its parameters, to the Transcript in `context`. */
static int transcribe(unsigned event, void *context, void *statement, void *unexpanded) {
    (void)event;
    (void)unexpanded;
    Transcript *transcript = context;
    if (sqlite3_stmt_readonly(statement) == 0) {
        char *expanded = sqlite3_expanded_sql(statement);
        if (expanded != NULL) {
            sqlite3_str_appendall(transcript->text, expanded);
            sqlite3_str_appendall(transcript->text, sqlite3_complete(expanded) ? "\n" : ";\n");
        }
        transcript->has_gap = transcript->has_gap || expanded == NULL;
        sqlite3_free(expanded);
    }
    return 0;
}

/**
 * Runs a transaction's work, and keeps all its writing statements if any has changed something. One
 * that finds no row here may find one in another copy.
 */
static void work_aloud(TttSql *sql, Transaction *transaction) {
    Transcript transcript = {.text = sqlite3_str_new(NULL)};
    const int changes_before = sqlite3_total_changes(sql->connection);
    sqlite3_trace_v2(sql->connection, SQLITE_TRACE_STMT, transcribe, &transcript);
    transaction->work(sql, transaction->context);
    ttt_sql_finish(sql);
    sqlite3_trace_v2(sql->connection, 0, NULL, NULL);
    if (sql->error == SQLITE_OK) {
        sql->error = transcript.has_gap ? SQLITE_NOMEM : sqlite3_str_errcode(transcript.text);
    }
    sqlite3_free(transaction->statements);
    transaction->statements = sqlite3_str_finish(transcript.text);
    if (sqlite3_total_changes(sql->connection) == changes_before) {
        sqlite3_free(transaction->statements);
        transaction->statements = NULL;
    }
}

/** Runs a transaction, on tables that are first brought up to date in one of their own. */
static int transact(sqlite3 *connection, Transaction *transaction) {
    const char *begin = transaction->writes ? "BEGIN IMMEDIATE" : "BEGIN";
    TttSql sql = {.connection = connection};
    ttt_sql_execute(&sql, begin);
    const TttSchemaAge age = ttt_schema_age(&sql);
    if (age == TTT_SCHEMA_NEWER) {
        sql.error = FROM_NEWER_VERSION;
    } else if (age != TTT_SCHEMA_NONE || transaction->writes) {
        if (age != TTT_SCHEMA_CURRENT) {
            const int version = transaction->version;
            ttt_schema_migrate(&sql, version != 0 ? version : ttt_schema_version());
            commit_writes(&sql);
            ttt_sql_execute(&sql, begin);
        }
        transaction->has_run = sql.error == SQLITE_OK && transaction->work != NULL;
    }
    if (transaction->has_run && transaction->is_heard) {
        work_aloud(&sql, transaction);
    } else if (transaction->has_run) {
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
static int transact_on_file(TttDatabase *database, Transaction *transaction) {
    TttSql sql = {.connection = database->connection};
    if (transaction->writes && !database->is_set_up) {
        // Changing the mode writes, so the version is checked before.
        sql.error = transact(database->connection, &(Transaction){.version = transaction->version});
        ttt_sql_execute(&sql, SET_UP_FOR_WRITING);
        database->is_set_up = sql.error == SQLITE_OK;
    }
    const int error =
        sql.error == SQLITE_OK ? transact(database->connection, transaction) : sql.error;
    if (error == FROM_NEWER_VERSION && database->found_log) {
        // Closing would otherwise fold the newer version's log into its file.
        sqlite3_db_config(database->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    }
    return error;
}

/** Tries a transaction once, on the file that is at the path now. Returns a result code. */
static int attempt_shared(TttDatabase *database, Transaction *transaction) {
    transaction->has_run = false;
    if (!transaction->writes && !exists(database, "")) {
        return SQLITE_OK;
    }
    const int error = connect_to_file(database, transaction->writes);
    return error == SQLITE_OK ? transact_on_file(database, transaction) : error;
}

/**
 * Tries it with the file locked against everybody else, and closes the file again. That is slower,
 * but needs no shared memory, and starts with an empty log.
 */
static int attempt_alone(TttDatabase *database, Transaction *transaction) {
    transaction->has_run = false;
    ttt_database_close(database);
    TttSql sql = {.error = connect_to_file(database, transaction->writes)};
    sql.connection = database->connection;
    ttt_sql_execute(&sql, "PRAGMA locking_mode = EXCLUSIVE");
    const int error = sql.error == SQLITE_OK ? transact_on_file(database, transaction) : sql.error;
    if (error == SQLITE_OK && transaction->writes) {
        // Under this lock nobody uses the log's index, and the next connection makes a sound one.
        (void)remove(with_suffix(&database->path, "-shm").text);
    }
    ttt_database_close(database);
    return error;
}

/** Reads tables of any age without changing them: older ones are migrated in a copy in memory. */
static int read_in_place_or_copy(sqlite3 *connection, Transaction *transaction) {
    TttSql sql = {.connection = connection};
    const TttSchemaAge age = ttt_schema_age(&sql);
    ttt_sql_finish(&sql);
    if (age != TTT_SCHEMA_OLDER) {
        return transact(connection, transaction);
    }
    sqlite3 *copy = NULL;
    int error = ttt_database_open_memory(&copy);
    if (error == SQLITE_OK) {
        sqlite3_backup *backup = sqlite3_backup_init(copy, "main", connection, "main");
        const bool is_whole = backup != NULL && sqlite3_backup_step(backup, -1) == SQLITE_DONE;
        sqlite3_backup_finish(backup);
        error = is_whole ? transact(copy, transaction) : SQLITE_IOERR;
    }
    sqlite3_close(copy);
    return error;
}

/** Reads a file that cannot be written now, with its log or as it stands. */
static int read_untouched(TttDatabase *database, Transaction *transaction, bool uses_log) {
    sqlite3_str *builder = sqlite3_str_new(NULL);
    sqlite3_str_appendall(builder, "file:");
    for (const char *next = database->path.text; *next != '\0'; next++) {
        sqlite3_str_appendf(builder, "%%%02X", (unsigned char)*next);
    }
    sqlite3_str_appendall(builder, uses_log ? "" : "?immutable=1");
    char *uri = sqlite3_str_finish(builder);
    ttt_database_close(database);
    int error = uri != NULL ? open_connection(&database->connection, uri,
                                              SQLITE_OPEN_READONLY | SQLITE_OPEN_URI)
                            : SQLITE_NOMEM;
    if (error == SQLITE_OK) {
        error = read_in_place_or_copy(database->connection, transaction);
    }
    ttt_database_close(database);
    sqlite3_free(uri);
    return error;
}

/** Tells whether a result may be the fault of the log or its index, rather than of the file. */
static bool may_be_fault_of_log(int error) {
    return error == SQLITE_READONLY || error == SQLITE_CANTOPEN || error == SQLITE_IOERR ||
           error == SQLITE_FULL;
}

/** Tells whether work may be run again. A visitor of a read that has begun would see rows twice. */
static bool may_repeat(const Transaction *transaction) {
    return transaction->writes || !transaction->has_run;
}

/** Tries a transaction beside other copies of the game, and failing that alone. */
static int attempt(TttDatabase *database, Transaction *transaction) {
    const int error = attempt_shared(database, transaction);
    if (!may_be_fault_of_log(error) || !may_repeat(transaction)) {
        return error;
    }
    const int second = attempt_alone(database, transaction);
    return may_be_fault_of_log(second) || (second == SQLITE_BUSY && error == SQLITE_FULL) ? error
                                                                                          : second;
}

/** Returns how long to wait for a lock: longer at the start and the end, by the file's size. */
static int64_t patience_ms(const TttDatabase *database) {
    sqlite3_file *file = NULL;
    sqlite3_int64 size = 0;
    if (database->connection != NULL && (!database->has_worked || database->is_closing)) {
        sqlite3_file_control(database->connection, "main", SQLITE_FCNTL_FILE_POINTER,
                             (void *)&file);
    }
    if (file != NULL && file->pMethods != NULL) {
        file->pMethods->xFileSize(file, &size);
    }
    return database->was_locked ? 0 : LOCK_PATIENCE_MS + size / MIGRATED_BYTES_PER_MS;
}

/** Tries until the lock is free. SQLite's own waiting leaves out the change of log mode. */
static int attempt_patiently(TttDatabase *database, Transaction *transaction) {
    const int64_t start_ms = ttt_system_now_ms();
    int error = attempt(database, transaction);
    while (error == SQLITE_BUSY && ttt_system_now_ms() - start_ms < patience_ms(database)) {
        sqlite3_sleep(LOCK_POLL_MS);
        error = attempt(database, transaction);
    }
    database->has_worked = database->has_worked || (error == SQLITE_OK && transaction->has_run);
    // A read gets past a writer's lock, so its success says nothing about that lock.
    database->was_locked = error == SQLITE_BUSY || (database->was_locked && !transaction->writes);
    return error;
}

/**
 * Renames the open file, which is damaged, with its log, and says where it went. Returns whether it
 * is gone, which another copy of the game may have seen to already.
 */
static bool set_aside(TttDatabase *database) {
    // The file itself goes last, or a new one could be paired with the old log.
    static const char *const parts[] = {"-wal", "-shm", "-journal", ""};
    const TttText suffix = ttt_text(".damaged-%llx", (unsigned long long)ttt_system_fresh_seed());
    const TttPath aside = with_suffix(&database->path, suffix.text);
    const bool was_gone = has_moved(database);
    // Windows renames no open file. Closing must leave the file and its log as they are.
    if (database->connection != NULL) {
        sqlite3_db_config(database->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    }
    ttt_database_close(database);
    bool is_renamed = false;
    for (int index = 0; index < TTT_COUNT(parts) && !was_gone; index++) {
        is_renamed = ttt_system_rename_file(with_suffix(&database->path, parts[index]).text,
                                            with_suffix(&aside, parts[index]).text) == 0;
    }
    if (is_renamed) {
        database->news = ttt_text(
            // TRANSLATORS: %s is a file's path.
            _("The database of games was damaged. It is kept as %s, and a new one is begun."),
            ttt_text_path(aside.text).text);
    }
    return was_gone || is_renamed;
}

/** Says why nothing is being saved. */
static TttText explain(const TttDatabase *database, int error) {
    const TttText path = ttt_text_path(database->path.text);
    if (database->path.text[0] == '\0') {
        return ttt_text("%s", _("Not saving games: there is no home folder."));
    }
    switch (error) {
    case FROM_NEWER_VERSION:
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
static bool run(TttDatabase *database, Transaction transaction) {
    int error = attempt_patiently(database, &transaction);
    if ((error == SQLITE_CORRUPT || error == SQLITE_NOTADB) && set_aside(database)) {
        const bool repeats = may_repeat(&transaction);
        transaction.has_run = false;
        error = repeats ? attempt_patiently(database, &transaction) : SQLITE_OK;
    }
    if (!transaction.writes && !transaction.has_run &&
        (may_be_fault_of_log(error) || error == SQLITE_BUSY) &&
        read_untouched(database, &transaction, error == SQLITE_BUSY) == SQLITE_OK) {
        error = SQLITE_OK;
    }
    const bool is_trouble = error != SQLITE_OK && error != TTT_WORK_REFUSED;
    if (is_trouble && !transaction.is_optional && database->trouble == SQLITE_OK) {
        database->trouble = error;
        database->complaint = explain(database, error);
    }
    if (is_trouble && error != SQLITE_BUSY) {
        ttt_database_close(database);
    }
    const bool is_done = error == SQLITE_OK && transaction.has_run;
    if (is_done && transaction.statements != NULL) {
        database->listen(
            database->listener,
            &(TttChange){ttt_schema_version(), transaction.statements, transaction.deletes});
    }
    sqlite3_free(transaction.statements);
    return is_done;
}

bool ttt_database_read(TttDatabase *database, TttWork *work, void *context) {
    if (database->connection == NULL || sqlite3_get_autocommit(database->connection)) {
        return run(database, (Transaction){.work = work, .context = context});
    }
    // A visitor is asking from inside a read, and shares its transaction.
    TttSql sql = {.connection = database->connection};
    work(&sql, context);
    ttt_sql_finish(&sql);
    return sql.error == SQLITE_OK;
}

bool ttt_database_write(TttDatabase *database, TttWork *work, void *context) {
    return run(database, (Transaction){.work = work,
                                       .context = context,
                                       .writes = true,
                                       .is_heard = database->listen != NULL});
}

bool ttt_database_delete(TttDatabase *database, TttWork *work, void *context) {
    return run(database, (Transaction){.work = work,
                                       .context = context,
                                       .writes = true,
                                       .deletes = true,
                                       .is_heard = database->listen != NULL});
}

bool ttt_database_offer(TttDatabase *database, TttWork *work, void *context) {
    return run(database, (Transaction){.work = work,
                                       .context = context,
                                       .writes = true,
                                       .is_optional = true,
                                       .is_heard = database->listen != NULL});
}

bool ttt_database_replay(TttDatabase *database, int version, TttWork *work, void *context) {
    return run(database,
               (Transaction){.work = work, .context = context, .writes = true, .version = version});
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
    sqlite3_close(database->connection);
    database->connection = NULL;
    database->is_set_up = false;
}
