/* Every write goes through these two queues, which are empty unless the database is in trouble. */
#include "waiting.h"

#include <stdlib.h>
#include <string.h>

#include "row.h"

/** A key that is being looked up, and a copy of its text. */
typedef struct {
    const TttValueTable *table;
    const char *key;
    char *text;
} Lookup;

/** Drops the waiting game at an index. */
static void drop_game(TttWaiting *waiting, int index) {
    waiting->game_count--;
    memmove(&waiting->games[index], &waiting->games[index + 1],
            (size_t)(waiting->game_count - index) * sizeof *waiting->games);
}

/** Drops the waiting value at an index. */
static void drop_value(TttWaiting *waiting, int index) {
    free(waiting->values[index].key);
    free(waiting->values[index].text);
    waiting->value_count--;
    memmove(&waiting->values[index], &waiting->values[index + 1],
            (size_t)(waiting->value_count - index) * sizeof *waiting->values);
}

/** Returns the index at which a key's text is waiting, or -1. */
static int find_value(const TttWaiting *waiting, const TttValueTable *table, const char *key) {
    for (int index = 0; index < waiting->value_count; index++) {
        if (waiting->values[index].table == table && strcmp(waiting->values[index].key, key) == 0) {
            return index;
        }
    }
    return -1;
}

/** Writes every value in the TttWaiting that is `context`. */
static void write_values(TttSql *sql, void *context) {
    const TttWaiting *waiting = context;
    for (int index = 0; index < waiting->value_count; index++) {
        ttt_sql_prepare(sql, waiting->values[index].table->upsert);
        ttt_sql_bind_text(sql, "?1", waiting->values[index].key);
        ttt_sql_bind_text(sql, "?2", waiting->values[index].text);
        ttt_sql_step(sql);
    }
}

/** Drops every waiting value. */
static void drop_values(TttWaiting *waiting) {
    while (waiting->value_count > 0) {
        drop_value(waiting, waiting->value_count - 1);
    }
}

/** Returns a number for a lineage or a revision that nobody else will choose. It is never 0. */
static int64_t fresh_token(TttWaiting *waiting) {
    return (int64_t)(ttt_random_next(&waiting->random) >> 1U) | 1;
}

void ttt_waiting_give_lineage(TttWaiting *waiting, TttRecord *record) {
    record->lineage = record->lineage != 0 ? record->lineage : fresh_token(waiting);
}

bool ttt_waiting_flush(TttWaiting *waiting) {
    bool has_written = waiting->value_count > 0;
    if (has_written && !ttt_database_write(waiting->database, write_values, waiting)) {
        return false;
    }
    drop_values(waiting);
    for (int index = 0; index < waiting->game_count; index++) {
        TttWaitingGame *game = &waiting->games[index];
        if (!game->is_stored &&
            !ttt_row_save(waiting->database, &game->record, fresh_token(waiting))) {
            return false;
        }
        has_written = has_written || !game->is_stored;
        game->is_stored = true;
    }
    if (has_written) {
        ttt_database_note_recovery(waiting->database);
    }
    return true;
}

void ttt_waiting_supersede(TttWaiting *waiting, TttRecord *record) {
    for (int index = 0; index < waiting->game_count; index++) {
        const TttWaitingGame *earlier = &waiting->games[index];
        if (earlier->record.lineage == record->lineage && earlier->known_id == record->id) {
            record->id = earlier->record.id;
            record->revision = earlier->record.revision;
            drop_game(waiting, index);
            return;
        }
    }
}

bool ttt_waiting_put_game(TttWaiting *waiting, TttRecord *record) {
    ttt_waiting_supersede(waiting, record);
    if (waiting->game_count == TTT_MOST_WAITING) {
        // The oldest game is given up only if it still cannot be stored.
        ttt_waiting_flush(waiting);
        drop_game(waiting, 0);
    }
    waiting->games[waiting->game_count++] =
        (TttWaitingGame){.record = *record, .known_id = record->id};
    if (!ttt_waiting_flush(waiting)) {
        return false;
    }
    *record = waiting->games[--waiting->game_count].record;
    return true;
}

bool ttt_waiting_put_value(TttWaiting *waiting, const TttValueTable *table, const char *key,
                           const char *text) {
    const TttWaitingValue value = {table, ttt_string_duplicate(key), ttt_string_duplicate(text)};
    if (value.key == NULL || value.text == NULL) {
        free(value.key);
        free(value.text);
        return false;
    }
    const int earlier = find_value(waiting, table, key);
    if (earlier >= 0 || waiting->value_count == TTT_MOST_WAITING) {
        drop_value(waiting, earlier >= 0 ? earlier : 0);
    }
    waiting->values[waiting->value_count++] = value;
    return ttt_waiting_flush(waiting);
}

/** Answers a Lookup from its table. */
static void look_up(TttSql *sql, void *context) {
    Lookup *lookup = context;
    ttt_sql_prepare(sql, lookup->table->select);
    ttt_sql_bind_text(sql, "?1", lookup->key);
    lookup->text = ttt_sql_step(sql) ? ttt_string_duplicate(ttt_sql_text(sql, 0)) : NULL;
}

char *ttt_waiting_get_value(TttWaiting *waiting, const TttValueTable *table, const char *key) {
    const int index = find_value(waiting, table, key);
    if (index >= 0) {
        return ttt_string_duplicate(waiting->values[index].text);
    }
    Lookup lookup = {.table = table, .key = key};
    ttt_database_read(waiting->database, look_up, &lookup);
    return lookup.text;
}

void ttt_waiting_drop_game(TttWaiting *waiting, int64_t id) {
    for (int index = waiting->game_count - 1; index >= 0; index--) {
        if (waiting->games[index].record.id == id) {
            drop_game(waiting, index);
        }
    }
}

void ttt_waiting_clear(TttWaiting *waiting) {
    drop_values(waiting);
    waiting->game_count = 0;
}
