/*
 * Saving a game, when another copy of the program may have resumed the same one.
 *
 * A row is overwritten only by the record that knows its revision, so no result is lost: any other
 * record branches off into a row of its own. The branches share a lineage, and two of them that
 * take the same course become one row again, so no result is doubled.
 */
#include "save.h"

#include "row.h"
#include "ttt/core/setup.h"

/** The revision of a record that may not overwrite its row. No row has it. */
enum { NO_REVISION = 0 };

/** A game on its way into the database. */
typedef struct {
    const TttRecord *record;
    int64_t fresh_revision;
    int64_t id;       /**< Where it went. */
    int64_t revision; /**< What the record knows of that row from now on. */
} Saving;

#define CONTENT_COLUMNS TTT_ROW_CONTENT("")
#define CONTENT_VALUES TTT_ROW_CONTENT(":")
#define NEXT_RECENCY "(SELECT coalesce(max(recency), 0) + 1 FROM games)"
#define IS_OWN_ROW "(id = :id AND revision = :revision)"

int64_t ttt_save_fresh_token(TttStore *store) {
    return (int64_t)(ttt_random_next(&store->random) >> 1U) | 1;
}

bool ttt_save_is_worthwhile(const TttRecord *record) {
    const TttSeries *series = &record->series;
    const bool is_in_match =
        series->first_to > 0 && series->wins[TTT_X] + series->wins[TTT_O] + series->ties > 0;
    return record->board.move_count > 0 || ttt_board_is_set_up(&record->board) ||
           record->declared.status != TTT_PLAYING || is_in_match;
}

/** Binds the parameters of IS_OWN_ROW: what the record last saw. */
static void bind_own_row(TttSql *sql, const TttRecord *record) {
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
    ttt_sql_prepare(sql, "DELETE FROM games WHERE " IS_OWN_ROW);
    bind_own_row(sql, record);
    ttt_sql_step(sql);
}

/** Makes the row that a Saving has joined nobody's, so that neither copy's undo takes it back. */
static void share_result(TttSql *sql, Saving *saving) {
    ttt_sql_prepare(sql, "UPDATE games SET revision = :fresh_revision WHERE id = :id");
    ttt_sql_bind_number(sql, ":fresh_revision", saving->fresh_revision);
    ttt_sql_bind_number(sql, ":id", saving->id);
    ttt_sql_step(sql);
    saving->revision = NO_REVISION;
}

/** Gives up the record's row for another branch that took the same course, if there is one. */
static bool join_twin(TttSql *sql, Saving *saving) {
    ttt_sql_prepare(sql, "SELECT id, revision FROM games WHERE lineage = :lineage"
                         " AND " TTT_ROW_HAS_SAME_COURSE " AND NOT " IS_OWN_ROW " LIMIT 1");
    ttt_sql_bind_number(sql, ":lineage", saving->record->lineage);
    ttt_row_bind_course(sql, saving->record);
    bind_own_row(sql, saving->record);
    if (!take_place(sql, saving)) {
        return false;
    }
    if (ttt_record_status(saving->record) != TTT_PLAYING) {
        share_result(sql, saving);
    }
    give_up_row(sql, saving->record);
    return true;
}

/** Overwrites the record's row, unless somebody else has changed or deleted it. */
static bool update(TttSql *sql, Saving *saving) {
    ttt_sql_prepare(sql, "UPDATE games SET (" CONTENT_COLUMNS ") = (" CONTENT_VALUES "),"
                         " recency = iif(" TTT_ROW_HAS_SAME_COURSE ", recency, " NEXT_RECENCY "),"
                         " revision = iif(" TTT_ROW_HAS_SAME_COURSE ", revision, :fresh_revision)"
                         " WHERE " IS_OWN_ROW " RETURNING id, revision");
    ttt_row_bind(sql, saving->record);
    ttt_sql_bind_number(sql, ":fresh_revision", saving->fresh_revision);
    bind_own_row(sql, saving->record);
    return take_place(sql, saving);
}

/** Gives the record a new row. */
static void insert(TttSql *sql, Saving *saving) {
    ttt_sql_prepare(sql, "INSERT INTO games (" CONTENT_COLUMNS ", recency, lineage, revision)"
                         " VALUES (" CONTENT_VALUES ", " NEXT_RECENCY ", :lineage, :fresh_revision)"
                         " RETURNING id, revision");
    ttt_row_bind(sql, saving->record);
    ttt_sql_bind_number(sql, ":fresh_revision", saving->fresh_revision);
    ttt_sql_bind_number(sql, ":lineage", saving->record->lineage);
    take_place(sql, saving);
}

/** Tells whether a tree is stored beside a game. */
static bool has_tree(TttSql *sql, const TttRecord *record) {
    ttt_sql_prepare(sql, "SELECT 1 FROM trees WHERE lineage = :lineage");
    ttt_sql_bind_number(sql, ":lineage", record->lineage);
    return ttt_sql_step(sql);
}

/** Finds a Saving its row. A game that holds nothing has none. */
static void save(TttSql *sql, void *context) {
    Saving *saving = context;
    if (!ttt_save_is_worthwhile(saving->record) && !has_tree(sql, saving->record)) {
        give_up_row(sql, saving->record);
    } else if (!join_twin(sql, saving) && !update(sql, saving)) {
        insert(sql, saving);
    }
}

bool ttt_save_game(TttStore *store, TttRecord *record) {
    Saving saving = {.record = record, .fresh_revision = ttt_save_fresh_token(store)};
    if (!ttt_database_write(&store->database, save, &saving)) {
        return false;
    }
    record->id = saving.id;
    record->revision = saving.revision;
    return true;
}
