/*
 * Copies of the database that share no file, and tell one another of their changes instead. A
 * change is applied once, and after those that its author had seen. Otherwise the order is free.
 */
#pragma once

#include "ttt/store/store.h"

/** What one transaction has written. */
typedef struct { // NOLINT(clang-analyzer-optin.performance.Padding): only tests hold arrays of it
    int version; /**< That of the tables. */
    const char *statements; /**< SQL, with a semicolon after every statement. */
    bool deletes;           /**< The player deleted something, so a log should be folded soon. */
} TttChange;

/** Is told of a change, which lasts only for the call. It must not write to the store. */
typedef void TttChangeListener(void *context, const TttChange *change);

/**
 * Has `listen` called once after each committed write that changed something, but for migrations
 * and other copies' changes. From now on, new games get ids that no other copy will choose.
 */
void ttt_replica_listen(TttStore *store, TttChangeListener *listen, void *context);

/**
 * Runs another copy's change, all of it or none, without telling the listener. The tables are first
 * migrated only as far as its version. Returns false if it is damaged, is from a newer version, or
 * could not be stored.
 */
bool ttt_replica_apply(TttStore *store, const TttChange *change);

/** Closes the file, so that it can be read whole or replaced. The next use opens it again. */
void ttt_replica_let_go(TttStore *store);
