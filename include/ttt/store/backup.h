/* Saves every game to one file, and brings such a file's games back among those that are here. */
#pragma once

#include "ttt/store/store.h"

/** The name that is offered for a backup. */
#define TTT_BACKUP_NAME "tictactoe-games.db"

/** The size of the largest backup. */
enum { TTT_BACKUP_MOST_MIB = 256, TTT_BACKUP_MOST_BYTES = TTT_BACKUP_MOST_MIB * 1024 * 1024 };

/**
 * Writes the whole database as one SQLite file, whole or not at all, and never over the database
 * itself. `note` says how many games it holds, or why there is none.
 */
bool ttt_backup_write(TttStore *store, const char *path, TttText *note);

/** Tells whether a file starts as SQLite's do. A pipe or a device is not even opened. */
bool ttt_backup_is_one(const char *path);

/**
 * Adds what a backup, or any version's database, has and the store lacks: games, trees and puzzles,
 * but no settings. The file is not changed. `note` says how many games came, or why it is refused.
 */
bool ttt_backup_restore(TttStore *store, const char *path, TttText *note);
