/* Lets games, values and edits wait until the database takes them. */
#include "queue.h"

#include <stdlib.h>
#include <string.h>

#include "row.h"

void ttt_queue_drop_game(TttStore *store, int index) {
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

/** Writes every value and edit that waits in the store that is `context`. */
static void write_values(TttSql *sql, void *context) {
    const TttStore *store = context;
    for (int index = 0; index < store->value_count; index++) {
        ttt_sql_prepare(sql, store->values[index].table->upsert);
        ttt_sql_bind_text(sql, "?1", store->values[index].key);
        ttt_sql_bind_text(sql, "?2", store->values[index].text);
        ttt_sql_step(sql);
    }
    ttt_journal_write(sql, &store->journal);
}

void ttt_queue_drop_values(TttStore *store) {
    ttt_journal_clear(&store->journal);
    while (store->value_count > 0) {
        drop_value(store, store->value_count - 1);
    }
}

int64_t ttt_queue_fresh_token(TttStore *store) {
    return (int64_t)(ttt_random_next(&store->random) >> 1U) | 1;
}

bool ttt_store_flush(TttStore *store) {
    bool has_written = store->value_count > 0 || store->journal.count > 0;
    if (has_written && !ttt_database_write(&store->database, write_values, store)) {
        return false;
    }
    ttt_queue_drop_values(store);
    for (int index = 0; index < store->game_count; index++) {
        TttWaitingGame *game = &store->games[index];
        if (!game->is_stored &&
            !ttt_row_save(&store->database, &game->record, ttt_queue_fresh_token(store))) {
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

void ttt_queue_supersede(TttStore *store, TttRecord *record) {
    for (int index = 0; index < store->game_count; index++) {
        const TttWaitingGame *earlier = &store->games[index];
        if (earlier->record.lineage == record->lineage && earlier->known_id == record->id) {
            record->id = earlier->record.id;
            record->revision = earlier->record.revision;
            ttt_queue_drop_game(store, index);
            return;
        }
    }
}

bool ttt_queue_put_game(TttStore *store, TttRecord *record) {
    ttt_queue_supersede(store, record);
    if (store->game_count == TTT_MOST_WAITING) {
        // The oldest game is given up only if it still cannot be stored.
        ttt_store_flush(store);
        ttt_queue_drop_game(store, 0);
    }
    store->games[store->game_count++] = (TttWaitingGame){.record = *record, .known_id = record->id};
    if (!ttt_store_flush(store)) {
        return false;
    }
    *record = store->games[--store->game_count].record;
    return true;
}

bool ttt_queue_put_value(TttStore *store, const TttValueTable *table, const char *key,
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

/** A key that is being looked up, and a copy of its text. */
typedef struct {
    const TttValueTable *table;
    const char *key;
    char *text;
} Lookup;

/** Answers a Lookup from its table. */
static void look_up(TttSql *sql, void *context) {
    Lookup *lookup = context;
    ttt_sql_prepare(sql, lookup->table->select);
    ttt_sql_bind_text(sql, "?1", lookup->key);
    lookup->text = ttt_sql_step(sql) ? ttt_string_duplicate(ttt_sql_text(sql, "value")) : NULL;
}

char *ttt_queue_get_value(TttStore *store, const TttValueTable *table, const char *key) {
    const int index = find_value(store, table, key);
    if (index >= 0) {
        return ttt_string_duplicate(store->values[index].text);
    }
    Lookup lookup = {.table = table, .key = key};
    ttt_database_read(&store->database, look_up, &lookup);
    return lookup.text;
}
