/* Single attempts on the database's file. What to do when one fails is database.c's business. */
#pragma once

#include "database.h"

/** A result beside SQLite's own codes. */
enum { TTT_FROM_NEWER_VERSION = -1 };

/** What is to be done in one transaction. */
typedef struct {
    TttWork *work;
    void *context;
    bool writes;
    bool has_run; /**< It has not, if there was nothing to read. */
} TttTransaction;

/** Tries a transaction once, on the file that is at the path now. Returns a result code. */
int ttt_connection_attempt(TttDatabase *database, TttTransaction *transaction);

/**
 * Tries it with the file locked against everybody else, and closes the file again. That is slower,
 * but needs no shared memory, and starts with an empty log.
 */
int ttt_connection_attempt_alone(TttDatabase *database, TttTransaction *transaction);

/** Reads a file that cannot be written now, with its log or as it stands. */
int ttt_connection_read_untouched(TttDatabase *database, TttTransaction *transaction,
                                  bool uses_log);

/**
 * Renames the open file, with its log, and fills `aside` with its new path. Returns whether it is
 * gone, which another copy of the game may have seen to already.
 */
bool ttt_connection_set_aside(TttDatabase *database, TttPath *aside);

/** Closes the file, if it is open. */
void ttt_connection_close(TttDatabase *database);
