/*
 * Saving a game, when another copy of the program may have resumed the same one.
 *
 * A row is overwritten only by the record that knows its revision, so no result is lost: any other
 * record branches off into a row of its own. The branches share a lineage, and two of them that
 * reach the same moves become one row again, so no result is doubled.
 */
#include <string.h>

#include "state.h"
#include "ttt/core/position.h"

/** The revision of a record that may not overwrite its row. No row has it. */
enum { NO_REVISION = 0 };

/** A game on its way into the database. */
typedef struct {
    const TttRecord *record;
    TttMoveList moves;
    int64_t fresh_revision;
    int64_t id;       /**< Where it went. */
    int64_t revision; /**< What the record knows of that row from now on. */
} Saving;

#define CONTENT_COLUMNS                                                                            \
    "width, height, line, exact, x_name, x_key, x_level, o_name, o_key, o_level,"                  \
    " moves, status, scored, date"
#define CONTENT_VALUES                                                                             \
    ":width, :height, :line, :exact, :x_name, :x_key, :x_level, :o_name, :o_key, :o_level,"        \
    " :moves, :status, :scored, :date"
#define NEXT_RECENCY "(SELECT coalesce(max(recency), 0) + 1 FROM games)"

/** Returns a number that no other game or copy of the program will choose. It is never 0. */
static int64_t fresh_token(TttStore *store) {
    return (int64_t)(ttt_random_next(&store->random) >> 1U) | 1;
}

/** Binds the three parameters of the player whose columns start with `side`. */
static void bind_player(TttSql *sql, char side, const TttPlayer *player) {
    ttt_sql_bind_text(sql, ttt_text(":%c_name", side).text, player->name.text);
    ttt_sql_bind_text(sql, ttt_text(":%c_key", side).text, ttt_name_fold(player->name.text).text);
    ttt_sql_bind_text(sql, ttt_text(":%c_level", side).text,
                      player->is_computer ? ttt_level_tag(player->level) : "");
}

/** Binds CONTENT_VALUES, and :fresh_revision. */
static void bind_content(TttSql *sql, const Saving *saving) {
    const TttRecord *record = saving->record;
    ttt_sql_bind_number(sql, ":width", record->board.rules.width);
    ttt_sql_bind_number(sql, ":height", record->board.rules.height);
    ttt_sql_bind_number(sql, ":line", record->board.rules.line);
    ttt_sql_bind_number(sql, ":exact", record->board.rules.exact);
    bind_player(sql, 'x', &record->players[TTT_X]);
    bind_player(sql, 'o', &record->players[TTT_O]);
    ttt_sql_bind_text(sql, ":moves", saving->moves.text);
    ttt_sql_bind_text(sql, ":status", ttt_status_tag(record->board.status));
    ttt_sql_bind_number(sql, ":scored", record->is_scored);
    ttt_sql_bind_number(sql, ":date", record->date);
    ttt_sql_bind_number(sql, ":fresh_revision", saving->fresh_revision);
}

/** Binds the :id and :revision that the record last saw. */
static void bind_last_seen(TttSql *sql, const TttRecord *record) {
    ttt_sql_bind_number(sql, ":id", record->id);
    ttt_sql_bind_number(sql, ":revision", record->revision);
}

/** Runs a statement that yields an id and a revision. Returns whether it found a row. */
static bool take_place(TttSql *sql, Saving *saving) {
    if (!ttt_sql_step(sql)) {
        return false;
    }
    saving->id = ttt_sql_number(sql, 0);
    saving->revision = ttt_sql_number(sql, 1);
    ttt_sql_step(sql); // Only a statement that has run to its end has reported every error.
    return true;
}

/** Deletes the record's row, unless somebody else has changed it. */
static void give_up_row(TttSql *sql, const TttRecord *record) {
    ttt_sql_prepare(sql, "DELETE FROM games WHERE id = :id AND revision = :revision");
    bind_last_seen(sql, record);
    ttt_sql_step(sql);
}

/** Gives up the record's row for another branch that has the same moves, if there is one. */
static bool join_twin(TttSql *sql, Saving *saving) {
    ttt_sql_prepare(sql,
                    "SELECT id, revision FROM games WHERE lineage = :lineage AND moves = :moves"
                    " AND NOT (id = :id AND revision = :revision) LIMIT 1");
    ttt_sql_bind_number(sql, ":lineage", saving->record->lineage);
    ttt_sql_bind_text(sql, ":moves", saving->moves.text);
    bind_last_seen(sql, saving->record);
    if (!take_place(sql, saving)) {
        return false;
    }
    // The twin's result is the other copy's too, so an undo here must not take it back.
    if (saving->record->board.status != TTT_PLAYING) {
        saving->revision = NO_REVISION;
    }
    give_up_row(sql, saving->record);
    return true;
}

/** Overwrites the record's row, unless somebody else has changed or deleted it. */
static bool update(TttSql *sql, Saving *saving) {
    ttt_sql_prepare(sql, "UPDATE games SET (" CONTENT_COLUMNS ") = (" CONTENT_VALUES "),"
                         " recency = iif(moves = :moves, recency, " NEXT_RECENCY "),"
                         " revision = iif(moves = :moves, revision, :fresh_revision)"
                         " WHERE id = :id AND revision = :revision RETURNING id, revision");
    bind_content(sql, saving);
    bind_last_seen(sql, saving->record);
    return take_place(sql, saving);
}

/** Gives the record a new row. */
static void insert(TttSql *sql, Saving *saving) {
    ttt_sql_prepare(sql, "INSERT INTO games (" CONTENT_COLUMNS ", recency, lineage, revision)"
                         " VALUES (" CONTENT_VALUES ", " NEXT_RECENCY ", :lineage, :fresh_revision)"
                         " RETURNING id, revision");
    bind_content(sql, saving);
    ttt_sql_bind_number(sql, ":lineage", saving->record->lineage);
    take_place(sql, saving);
}

/** Finds a Saving its row. A game without moves has none. */
static void save(TttSql *sql, void *context) {
    Saving *saving = context;
    if (saving->record->board.move_count == 0) {
        give_up_row(sql, saving->record);
    } else if (!join_twin(sql, saving) && !update(sql, saving)) {
        insert(sql, saving);
    }
}

/** Writes one game, and notes in it where it went. */
static bool write_record(TttStore *store, TttRecord *record) {
    Saving saving = {.record = record,
                     .moves = ttt_position_format(&record->board),
                     .fresh_revision = fresh_token(store)};
    if (!ttt_database_write(&store->database, save, &saving)) {
        return false;
    }
    record->id = saving.id;
    record->revision = saving.revision;
    return true;
}

void ttt_store_drop_unsaved(TttStore *store, int index) {
    store->unsaved_count--;
    memmove(&store->unsaved[index], &store->unsaved[index + 1],
            (size_t)(store->unsaved_count - index) * sizeof *store->unsaved);
}

bool ttt_store_flush(TttStore *store) {
    while (store->unsaved_count > 0 && write_record(store, &store->unsaved[0])) {
        ttt_store_drop_unsaved(store, 0);
    }
    return store->unsaved_count == 0;
}

bool ttt_store_save(TttStore *store, TttRecord *record) {
    for (int index = store->unsaved_count - 1; index >= 0; index--) {
        const TttRecord *earlier = &store->unsaved[index];
        if (earlier->lineage == record->lineage && earlier->id == record->id) {
            ttt_store_drop_unsaved(store, index);
        }
    }
    if (record->id == 0 && record->board.move_count == 0) {
        return true;
    }
    if (record->lineage == 0) {
        record->lineage = fresh_token(store);
    }
    if (ttt_store_flush(store) && write_record(store, record)) {
        return true;
    }
    if (store->unsaved_count == TTT_MOST_UNSAVED_GAMES) {
        ttt_store_drop_unsaved(store, 0);
    }
    store->unsaved[store->unsaved_count++] = *record;
    return false;
}
