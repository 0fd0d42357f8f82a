/* Every write goes through these two queues, which are empty unless the database is in trouble. */
#include "waiting.h"

#include <stdlib.h>
#include <string.h>

#include "save.h"

/** A key that is being looked up, and a copy of its text. */
typedef struct {
    const TttValueTable *table;
    const char *key;
    char *text;
} Lookup;

/** Drops the waiting game at an index. */
static void drop_game(TttStore *store, int index) {
    store->game_count--;
    memmove(&store->games[index], &store->games[index + 1],
            (size_t)(store->game_count - index) * sizeof *store->games);
}

/** Drops the waiting value at an index. */
static void drop_value(TttStore *store, int index) {
    free(store->values[index].key);
    free(store->values[index].text);
    store->value_count--;
    memmove(&store->values[index], &store->values[index + 1],
            (size_t)(store->value_count - index) * sizeof *store->values);
}

/** Returns the index at which a key's text is waiting, or -1. */
static int find_value(const TttStore *store, const TttValueTable *table, const char *key) {
    for (int index = 0; index < store->value_count; index++) {
        if (store->values[index].table == table && strcmp(store->values[index].key, key) == 0) {
            return index;
        }
    }
    return -1;
}

/** Writes every value that is waiting in the store that is `context`. */
static void write_values(TttSql *sql, void *context) {
    const TttStore *store = context;
    for (int index = 0; index < store->value_count; index++) {
        ttt_sql_prepare(sql, store->values[index].table->upsert);
        ttt_sql_bind_text(sql, "?1", store->values[index].key);
        ttt_sql_bind_text(sql, "?2", store->values[index].text);
        ttt_sql_step(sql);
    }
}

/** Drops every waiting value. */
static void drop_values(TttStore *store) {
    while (store->value_count > 0) {
        drop_value(store, store->value_count - 1);
    }
}

bool ttt_store_flush(TttStore *store) {
    bool has_written = store->value_count > 0;
    if (has_written && !ttt_database_write(&store->database, write_values, store)) {
        return false;
    }
    drop_values(store);
    for (int index = 0; index < store->game_count; index++) {
        TttWaitingGame *game = &store->games[index];
        if (!game->is_stored && !ttt_save_game(store, &game->record)) {
            return false;
        }
        has_written = has_written || !game->is_stored;
        game->is_stored = true;
    }
    if (has_written) {
        ttt_database_note_recovery(&store->database);
    }
    return true;
}

/** Drops a game's earlier state from the queue. If that was stored, the record learns where. */
static void supersede(TttStore *store, TttRecord *record) {
    for (int index = 0; index < store->game_count; index++) {
        const TttWaitingGame *earlier = &store->games[index];
        if (earlier->record.lineage == record->lineage && earlier->known_id == record->id) {
            record->id = earlier->record.id;
            record->revision = earlier->record.revision;
            drop_game(store, index);
            return;
        }
    }
}

bool ttt_waiting_put_game(TttStore *store, TttRecord *record) {
    supersede(store, record);
    if (store->game_count == TTT_MOST_WAITING) {
        // The oldest game is given up only if it still cannot be stored.
        ttt_store_flush(store);
        drop_game(store, 0);
    }
    store->games[store->game_count++] = (TttWaitingGame){.record = *record, .known_id = record->id};
    if (!ttt_store_flush(store)) {
        return false;
    }
    *record = store->games[--store->game_count].record;
    return true;
}

bool ttt_store_save(TttStore *store, TttRecord *record) {
    supersede(store, record);
    if (record->id == 0 && !ttt_save_is_worthwhile(record)) {
        return true;
    }
    if (record->lineage == 0) {
        record->lineage = ttt_save_fresh_token(store);
    }
    return ttt_waiting_put_game(store, record);
}

bool ttt_waiting_put_value(TttStore *store, const TttValueTable *table, const char *key,
                           const char *text) {
    const TttWaitingValue value = {table, ttt_string_duplicate(key), ttt_string_duplicate(text)};
    if (value.key == NULL || value.text == NULL) {
        free(value.key);
        free(value.text);
        return false;
    }
    const int earlier = find_value(store, table, key);
    if (earlier >= 0 || store->value_count == TTT_MOST_WAITING) {
        drop_value(store, earlier >= 0 ? earlier : 0);
    }
    store->values[store->value_count++] = value;
    return ttt_store_flush(store);
}

/** Answers a Lookup from its table. */
static void look_up(TttSql *sql, void *context) {
    Lookup *lookup = context;
    ttt_sql_prepare(sql, lookup->table->select);
    ttt_sql_bind_text(sql, "?1", lookup->key);
    lookup->text = ttt_sql_step(sql) ? ttt_string_duplicate(ttt_sql_text(sql, 0)) : NULL;
}

char *ttt_waiting_get_value(TttStore *store, const TttValueTable *table, const char *key) {
    const int index = find_value(store, table, key);
    if (index >= 0) {
        return ttt_string_duplicate(store->values[index].text);
    }
    Lookup lookup = {.table = table, .key = key};
    ttt_database_read(&store->database, look_up, &lookup);
    return lookup.text;
}

void ttt_waiting_drop_game(TttStore *store, int64_t id) {
    for (int index = store->game_count - 1; index >= 0; index--) {
        if (store->games[index].record.id == id) {
            drop_game(store, index);
        }
    }
}

void ttt_waiting_clear(TttStore *store) {
    drop_values(store);
    store->game_count = 0;
}
