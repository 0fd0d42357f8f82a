/* What is stored beside the games: settings, variation trees and solved puzzles. */
#include <inttypes.h>
#include <stdlib.h>

#include "../file/sgf.h"
#include "save.h"
#include "waiting.h"

/** A setting that has not changed costs no write. */
static const TttValueTable SETTINGS = {
    .select = "SELECT value FROM settings WHERE key = ?1",
    .upsert = "INSERT INTO settings (key, value) VALUES (?1, ?2)"
              " ON CONFLICT (key) DO UPDATE SET value = ?2 WHERE value <> ?2",
};

/** A tree belongs to a lineage, so it stays with a game whose branches part and join. */
static const TttValueTable TREES = {
    .select = "SELECT sgf FROM trees WHERE lineage = ?1",
    .upsert = "REPLACE INTO trees (lineage, sgf) VALUES (?1, ?2)",
};

/** A date is both key and text. One that is no date breaks NOT NULL, and is ignored. */
static const TttValueTable SOLVED_PUZZLES = {
    .select = "SELECT day FROM solved_puzzles WHERE day = ?1",
    .upsert = "INSERT OR IGNORE INTO solved_puzzles (day) VALUES (date(coalesce(?1, ?2)))",
};

/** A day's number less its rank is the same throughout a run of days. */
static const char DAILY_RUN[] =
    "SELECT count(*) FROM (SELECT day, julianday(day) - row_number() OVER (ORDER BY day) AS run"
    " FROM solved_puzzles) GROUP BY run HAVING max(day) >= date(:today, '-1 day')"
    " ORDER BY run LIMIT 1";

/** The run of days that is being counted. */
typedef struct {
    const char *today;
    int length;
} Run;

bool ttt_store_get_setting(TttStore *store, const char *key, TttText *value) {
    char *text = ttt_waiting_get_value(store, &SETTINGS, key);
    if (text == NULL) {
        return false;
    }
    *value = ttt_text("%s", text);
    free(text);
    return true;
}

void ttt_store_set_setting(TttStore *store, const char *key, const char *value) {
    ttt_waiting_put_value(store, &SETTINGS, key, value);
}

bool ttt_store_save_tree(TttStore *store, TttRecord *record, const TttTree *tree) {
    char *sgf = ttt_gamefile_format(record, tree);
    if (sgf == NULL) {
        return false;
    }
    if (record->lineage == 0) {
        record->lineage = ttt_save_fresh_token(store);
    }
    const bool is_stored =
        ttt_waiting_put_value(store, &TREES, ttt_text("%" PRId64, record->lineage).text, sgf);
    free(sgf);
    return (record->id != 0 || ttt_waiting_put_game(store, record)) && is_stored;
}

TttTree *ttt_store_load_tree(TttStore *store, const TttRecord *record) {
    char *sgf = ttt_waiting_get_value(store, &TREES, ttt_text("%" PRId64, record->lineage).text);
    TttReading reading = {0};
    if (sgf != NULL && ttt_sgf_recognise(sgf)) {
        ttt_sgf_read(sgf, &reading);
    }
    free(sgf);
    if (!ttt_reading_is_sound(&reading) ||
        !ttt_rules_equal(reading.record.board.rules, record->board.rules)) {
        ttt_tree_destroy(reading.tree);
        return NULL;
    }
    return reading.tree;
}

void ttt_store_solve_daily(TttStore *store, const char *date) {
    ttt_waiting_put_value(store, &SOLVED_PUZZLES, date, date);
}

bool ttt_store_is_daily_solved(TttStore *store, const char *date) {
    char *day = ttt_waiting_get_value(store, &SOLVED_PUZZLES, date);
    const bool is_solved = day != NULL;
    free(day);
    return is_solved;
}

/** Counts a Run. */
static void count_run(TttSql *sql, void *context) {
    Run *run = context;
    ttt_sql_prepare(sql, DAILY_RUN);
    ttt_sql_bind_text(sql, ":today", run->today);
    run->length = ttt_sql_step(sql) ? ttt_sql_int(sql, 0) : 0;
}

int ttt_store_daily_run(TttStore *store, const char *today) {
    Run run = {.today = today};
    ttt_database_read(&store->database, count_run, &run);
    return run.length;
}
