/* Opening and closing the store, its notices, and deleting. */
#include <stdlib.h>

#include "waiting.h"

/** Returns the path of the user's own database; empty if there is no place for one. */
static TttPath own_path(void) {
    TttPath path = {0};
    const bool is_found = ttt_system_data_folder(&path) &&
                          ttt_path_join(path.text, "tictactoe", &path) &&
                          ttt_path_join(path.text, "games.db", &path);
    return is_found ? path : (TttPath){0};
}

TttStore *ttt_store_open(const char *path) {
    TttStore *store = calloc(1, sizeof *store);
    if (store == NULL) {
        return NULL;
    }
    store->random.state = ttt_system_fresh_seed();
    if (path != NULL) {
        ttt_text_copy(store->database.path.text, sizeof store->database.path.text, path);
    } else {
        store->database.path = own_path();
    }
    return store;
}

void ttt_store_close(TttStore *store) {
    if (store != NULL) {
        // This is the last chance for games that are waiting, and worth another wait for the lock.
        store->database.was_locked = false;
        ttt_store_flush(store);
        ttt_waiting_clear(store);
        ttt_database_close(&store->database);
        free(store);
    }
}

bool ttt_store_take_notice(TttStore *store, TttText *notice) {
    TttDatabase *database = &store->database;
    TttText *next = database->news.text[0] != '\0' ? &database->news : &database->complaint;
    if (next->text[0] == '\0') {
        return false;
    }
    *notice = *next;
    next->text[0] = '\0';
    return true;
}

/** Deletes the game whose id is `context`, and its tree unless another branch has that too. */
static void delete_game(TttSql *sql, void *context) {
    ttt_sql_prepare(sql, "DELETE FROM games WHERE id = :id");
    ttt_sql_bind_number(sql, ":id", *(const int64_t *)context);
    ttt_sql_step(sql);
    ttt_sql_execute(sql, "DELETE FROM trees WHERE lineage NOT IN (SELECT lineage FROM games)");
}

bool ttt_store_delete_game(TttStore *store, int64_t id) {
    // Its tree may be waiting, and would otherwise be written after the game has gone.
    ttt_store_flush(store);
    if (!ttt_database_write(&store->database, delete_game, &id)) {
        return false;
    }
    ttt_waiting_drop_game(store, id);
    ttt_database_purge(&store->database, false);
    return true;
}

/** Empties every table. */
static void delete_everything(TttSql *sql, void *context) {
    (void)context;
    ttt_sql_execute(sql, "DELETE FROM games; DELETE FROM trees; DELETE FROM solved_puzzles;"
                         "DELETE FROM settings");
}

bool ttt_store_delete_everything(TttStore *store) {
    if (!ttt_database_write(&store->database, delete_everything, NULL)) {
        return false;
    }
    ttt_waiting_clear(store);
    ttt_database_purge(&store->database, true);
    return true;
}
