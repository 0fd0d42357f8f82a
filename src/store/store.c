/* Opening and closing, notices, settings and deleting. */
#include <stdio.h>
#include <stdlib.h>

#include "state.h"

/** A setting on its way in or out. */
typedef struct {
    const char *key;
    TttText value;
    bool is_set;
} Setting;

/** Returns the path of the user's own database; empty if there is no place for one. */
static TttPath own_path(void) {
    TttPath folder = {0};
    TttPath path = {0};
    const bool is_found =
        ttt_system_data_folder(&folder) &&
        snprintf(path.text, sizeof path.text, "%s/tictactoe/games.db", folder.text) < TTT_PATH_SIZE;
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
        ttt_database_close(&store->database);
        free(store);
    }
}

bool ttt_store_take_notice(TttStore *store, TttText *notice) {
    TttDatabase *database = &store->database;
    TttText *news = database->damage.text[0] != '\0' ? &database->damage : &database->complaint;
    if (news->text[0] == '\0') {
        return false;
    }
    *notice = *news;
    news->text[0] = '\0';
    return true;
}

/** Deletes the game whose id is `context`. */
static void delete_game(TttSql *sql, void *context) {
    ttt_sql_prepare(sql, "DELETE FROM games WHERE id = :id");
    ttt_sql_bind_number(sql, ":id", *(const int64_t *)context);
    ttt_sql_step(sql);
}

bool ttt_store_delete_game(TttStore *store, int64_t id) {
    if (!ttt_database_write(&store->database, delete_game, &id)) {
        return false;
    }
    for (int index = store->unsaved_count - 1; index >= 0; index--) {
        if (store->unsaved[index].id == id) {
            ttt_store_drop_unsaved(store, index);
        }
    }
    return true;
}

/** Empties both tables. */
static void delete_everything(TttSql *sql, void *context) {
    (void)context;
    ttt_sql_execute(sql, "DELETE FROM games; DELETE FROM settings");
}

bool ttt_store_delete_everything(TttStore *store) {
    if (!ttt_database_write(&store->database, delete_everything, NULL)) {
        return false;
    }
    store->unsaved_count = 0;
    ttt_database_compact(&store->database);
    return true;
}

/** Looks a Setting up. */
static void read_setting(TttSql *sql, void *context) {
    Setting *setting = context;
    ttt_sql_prepare(sql, "SELECT value FROM settings WHERE key = :key");
    ttt_sql_bind_text(sql, ":key", setting->key);
    setting->is_set = ttt_sql_step(sql);
    if (setting->is_set) {
        setting->value = ttt_text("%s", ttt_sql_text(sql, 0));
    }
}

bool ttt_store_get_setting(TttStore *store, const char *key, TttText *value) {
    Setting setting = {.key = key};
    if (!ttt_database_read(&store->database, read_setting, &setting) || !setting.is_set) {
        return false;
    }
    *value = setting.value;
    return true;
}

/** Stores a Setting. One that has not changed costs no write. */
static void write_setting(TttSql *sql, void *context) {
    const Setting *setting = context;
    ttt_sql_prepare(sql, "INSERT INTO settings (key, value) VALUES (:key, :value)"
                         " ON CONFLICT (key) DO UPDATE SET value = :value WHERE value <> :value");
    ttt_sql_bind_text(sql, ":key", setting->key);
    ttt_sql_bind_text(sql, ":value", setting->value.text);
    ttt_sql_step(sql);
}

void ttt_store_set_setting(TttStore *store, const char *key, const char *value) {
    Setting setting = {.key = key, .value = ttt_text("%s", value)};
    ttt_database_write(&store->database, write_setting, &setting);
}
