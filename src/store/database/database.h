/* The database file: transactions on it, and everything that can go wrong with it. */
#pragma once

#include "sql.h"
#include "ttt/core/system.h"
#include "ttt/core/text.h"
#include "ttt/store/replica.h"

/** The error with which work gives up. It is rolled back, and the database is not blamed. */
enum { TTT_WORK_REFUSED = -2 };

/** A file that is opened when it is first needed, and again after any trouble. */
typedef struct {
    TttPath path;        /**< Empty if the user has no folder for data. */
    sqlite3 *connection; /**< NULL while it is closed. */
    bool found_log;      /**< There was a log already when the connection was made. */
    bool is_set_up;      /**< The connection is ready for writing. */
    bool was_locked;     /**< The last wait for a lock was in vain, so the next is skipped. */
    bool has_worked;     /**< Some transaction has been run, so the tables are up to date. */
    bool is_closing;     /**< What cannot be written now is lost. */
    int trouble;         /**< The result code that has been complained of, or SQLITE_OK. */
    TttText complaint;   /**< Why nothing is being saved, until the player is told. */
    TttText news;        /**< Where a damaged file went, or that saving goes on; until then too. */
    TttChangeListener *listen; /**< Or NULL. */
    void *listener;            /**< Its context. */
} TttDatabase;

/** The inside of a transaction. It may be run again, if the first run could not be committed. */
typedef void TttWork(TttSql *sql, void *context);

/** Opens a database in memory that runs no triggers or views. Returns a SQLite result code. */
int ttt_database_open_memory(sqlite3 **connection);

/** Runs work that only reads. Returns false if it failed, or if nothing was ever stored. */
bool ttt_database_read(TttDatabase *database, TttWork *work, void *context);

/** Runs work that writes, all of it or none. Returns whether it was committed. */
bool ttt_database_write(TttDatabase *database, TttWork *work, void *context);

/** Does the same for work that deletes at the player's wish. */
bool ttt_database_delete(TttDatabase *database, TttWork *work, void *context);

/** Does the same for work that the player can do without, and is not told of if it fails. */
bool ttt_database_offer(TttDatabase *database, TttWork *work, void *context);

/** Does the same unheard by the listener, on tables that are migrated only as far as `version`. */
bool ttt_database_replay(TttDatabase *database, int version, TttWork *work, void *context);

/** Takes a complaint back, because everything has been stored after all. */
void ttt_database_note_recovery(TttDatabase *database);

/** Leaves no trace of deleted rows in the file or its log. `shrinks` gives their room back too. */
void ttt_database_purge(TttDatabase *database, bool shrinks);

/** Closes the file, if it is open. */
void ttt_database_close(TttDatabase *database);
