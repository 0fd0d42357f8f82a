/* Opens the store, and keeps and deletes its games, their trees and the settings. */
#include "ttt/store/store.h"

#include <stdlib.h>

#include "queue.h"
#include "row.h"
#include "ttt/core/installation.h"
#include "ttt/record/seat.h"

// Opening and closing

/** Returns the path of the user's own database; empty if there is no place for one. */
static TttPath own_path(void) {
    TttPath path = {0};
    return ttt_installation_data_path("games.db", &path) ? path : (TttPath){0};
}

TttStore *ttt_store_open(const char *path) {
    TttStore *store = calloc(1, sizeof *store);
    if (store == NULL) {
        return NULL;
    }
    store->random.state = ttt_system_fresh_seed();
    store->journal.author = ttt_queue_fresh_token(store);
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
        store->database.is_closing = true;
        ttt_store_flush(store);
        ttt_queue_drop_values(store);
        ttt_database_close(&store->database);
        free(store);
    }
}

bool ttt_store_take_notice(TttStore *store, TttText *notice) {
    TttDatabase *database = &store->database;
    TttText *next = database->news.text[0] != '\0' ? &database->news : &database->complaint;
    next = next->text[0] != '\0' ? next : &store->notice;
    if (next->text[0] == '\0') {
        return false;
    }
    *notice = *next;
    next->text[0] = '\0';
    return true;
}

void ttt_store_give_notice(TttStore *store, const char *notice) {
    store->notice = ttt_text("%s", notice);
}

// Games

/** Gives a game its lineage, if it has none yet. */
static void give_lineage(TttStore *store, TttRecord *record) {
    record->lineage = record->lineage != 0 ? record->lineage : ttt_queue_fresh_token(store);
}

bool ttt_store_save(TttStore *store, TttRecord *record) {
    ttt_queue_supersede(store, record);
    if (record->id == 0 && !ttt_row_is_worthwhile(record)) {
        return true;
    }
    give_lineage(store, record);
    return ttt_queue_put_game(store, record);
}

/** Deletes the game whose id is at `context`. */
static void delete_game(TttSql *sql, void *context) {
    ttt_row_delete(sql, *(const int64_t *)context);
}

bool ttt_store_delete_game(TttStore *store, int64_t id) {
    // Its tree may be waiting, and would otherwise be written after the game has gone.
    ttt_store_flush(store);
    if (!ttt_database_delete(&store->database, delete_game, &id)) {
        return false;
    }
    for (int index = store->game_count - 1; index >= 0; index--) {
        if (store->games[index].record.id == id) {
            ttt_queue_drop_game(store, index);
        }
    }
    ttt_database_purge(&store->database, false);
    return true;
}

/** Empties every table of the TttDatabase that is `context`. */
static void delete_everything(TttSql *sql, void *context) {
    const TttDatabase *database = context;
    if (database->listen != NULL) {
        ttt_row_delete_each(sql);
    } else {
        ttt_sql_execute(sql, "DELETE FROM games");
    }
    ttt_sql_execute(sql, "DELETE FROM edits WHERE lineage NOT IN (SELECT lineage FROM games);"
                         "DELETE FROM reviews;"
                         "DELETE FROM solved_puzzles; DELETE FROM daily_attempts;"
                         "DELETE FROM counted_puzzles; DELETE FROM seats; DELETE FROM settings");
}

/** Deletes a file of the folder whose TttPath is `context`. */
static void delete_file(void *context, const char *name, TttPathKind kind) {
    TttPath path = {0};
    if (kind == TTT_PATH_FILE && ttt_path_join(((const TttPath *)context)->text, name, &path)) {
        (void)remove(path.text);
    }
}

/** Deletes the rooms that have been hosted here, which have names and games too. */
static void delete_hosted_rooms(const TttStore *store) {
    TttPath folder = {0};
    if (ttt_path_parent(store->database.path.text, &folder) &&
        ttt_path_join(folder.text, TTT_HOSTED_FOLDER, &folder)) {
        (void)ttt_system_list_folder(folder.text, delete_file, &folder);
    }
}

bool ttt_store_delete_everything(TttStore *store) {
    if (!ttt_database_delete(&store->database, delete_everything, &store->database)) {
        return false;
    }
    ttt_queue_drop_values(store);
    store->game_count = 0;
    delete_hosted_rooms(store);
    ttt_database_purge(&store->database, true);
    return true;
}

// Trees. One belongs to a lineage, so it stays with a game whose branches part and join.

/** Does what ttt_store_read_tree says, and returns all that it has found out. */
static TttJournalReading read_tree(TttStore *store, const TttRecord *record,
                                   TttWorkingTree *working) {
    const bool is_empty = working->tree == NULL;
    if (is_empty && record->lineage != 0) {
        TttBoard start = record->board;
        ttt_board_rewind(&start, 0);
        *working = (TttWorkingTree){.tree = ttt_tree_create(&start)};
    }
    if (working->tree == NULL || record->lineage == 0) {
        return (TttJournalReading){0};
    }
    TttJournalReading reading = {.journal = &store->journal,
                                 .lineage = record->lineage,
                                 .working = working,
                                 .is_empty = is_empty};
    reading.has_failed = !ttt_database_read(&store->database, ttt_journal_read_stored, &reading);
    ttt_journal_read_waiting(&reading);
    if (reading.has_unknown) {
        store->database.news = ttt_text(
            "%s", _("Part of this game's analysis cannot be read. It stays in the database."));
    }
    if (is_empty && !reading.has_edits) {
        ttt_tree_destroy(working->tree);
        working->tree = NULL;
    }
    return reading;
}

bool ttt_store_read_tree(TttStore *store, const TttRecord *record, TttWorkingTree *working) {
    return read_tree(store, record, working).has_edits;
}

void ttt_store_keep_tree(TttStore *store, TttRecord *record, TttWorkingTree *working) {
    // Another copy may have deleted the game, with its tree. Then both are stored again.
    const TttJournalReading reading = read_tree(store, record, working);
    const bool is_missing = !reading.has_edits && (!reading.has_failed || record->id == 0);
    give_lineage(store, record);
    if (working->is_unstored || is_missing) {
        working->is_unstored =
            !ttt_journal_add_tree(&store->journal, record->lineage, working->tree);
        ttt_store_flush(store);
    }
    if (record->id == 0 || reading.lacks_game) {
        ttt_queue_put_game(store, record);
    }
}

bool ttt_store_add_edit(TttStore *store, const TttRecord *record, const TttEdit *edit) {
    return ttt_journal_add(&store->journal, record->lineage, edit) && ttt_store_flush(store);
}

// Settings

/** A setting that has not changed costs no write. */
static const TttValueTable SETTINGS = {
    .select = "SELECT value FROM settings WHERE key = ?1",
    .upsert = "INSERT INTO settings (key, value) VALUES (?1, ?2)"
              " ON CONFLICT (key) DO UPDATE SET value = ?2 WHERE value <> ?2",
};

bool ttt_store_get_setting(TttStore *store, const char *key, TttText *value) {
    char *text = ttt_queue_get_value(store, &SETTINGS, key);
    if (text == NULL) {
        return false;
    }
    *value = ttt_text("%s", text);
    free(text);
    return true;
}

void ttt_store_set_setting(TttStore *store, const char *key, const char *value) {
    ttt_queue_put_value(store, &SETTINGS, key, value);
}
