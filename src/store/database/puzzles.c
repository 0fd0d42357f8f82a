/* What is kept of puzzles: each day's tries, hints and solving, and the count of all solved. */
#include "puzzles.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "queue.h"
#include "ttt/core/game.h"
#include "ttt/core/number.h"

/** A day's key is its number, and the tables hold its date. */
#define DATE_OF(day) "date((" day ") * 86400, 'unixepoch')"
#define DATE_OF_KEY DATE_OF("?1")

/** Wrong answers only add up, so the larger count is the later one, if it makes sense. */
static const TttValueTable MISSES = {
    .select = "SELECT misses AS value FROM daily_attempts WHERE day = " DATE_OF_KEY,
    .upsert = "INSERT INTO daily_attempts (day, misses) VALUES (" DATE_OF_KEY ", ?2)"
              " ON CONFLICT (day) DO UPDATE SET misses = excluded.misses"
              " WHERE misses NOT BETWEEN excluded.misses AND 2147483646",
};

/** The hashes in parameter 2 that a row lacks. Each has 16 digits and a space. */
#define NEW_HASHES                                                                                 \
    "(WITH RECURSIVE hashes (at) AS (SELECT 1 UNION ALL SELECT at + 17 FROM hashes WHERE at + 17 " \
    "<= length(?2)) SELECT group_concat(substr(?2, at, 17), '') FROM hashes WHERE instr(hinted, "  \
    "substr(?2, at, 17)) = 0)"

/** The hashes of positions. Those that are new are added. */
static const TttValueTable HINTED = {
    .select = "SELECT hinted AS value FROM daily_attempts WHERE day = " DATE_OF_KEY,
    .upsert = "INSERT INTO daily_attempts (day, hinted) VALUES (" DATE_OF_KEY ", ?2)"
              " ON CONFLICT (day) DO UPDATE SET hinted = hinted || " NEW_HASHES " WHERE " NEW_HASHES
              " <> ''",
};

/** A solved day has a row, with 1 if it was early and else 0. */
static const TttValueTable EARLY = {
    .select = "SELECT early AS value FROM solved_puzzles WHERE day = " DATE_OF_KEY,
    .upsert =
        "INSERT INTO solved_puzzles (day, early) VALUES (" DATE_OF_KEY ", ?2)"
        " ON CONFLICT (day) DO UPDATE SET early = excluded.early WHERE early > excluded.early",
};

/** The game of each solved puzzle, by the puzzle's name. */
static const TttValueTable KINDS = {
    .select = "SELECT kind AS value FROM counted_puzzles WHERE puzzle = ?1",
    .upsert = "INSERT OR IGNORE INTO counted_puzzles (puzzle, kind) VALUES (?1, ?2)",
};

enum { NOT_NOTED = -1 };

/** Reads a number that cannot be negative, and can still be added to; else NOT_NOTED. */
static int parse_number(const char *text) {
    int64_t number = NOT_NOTED;
    ttt_number_parse(text, 0, INT_MAX - 1, &number);
    return (int)number;
}

/** Returns a day's text in a table; an empty one if there is none. */
static TttText get_text(TttStore *store, const TttValueTable *table, TttDay day) {
    char *value = ttt_queue_get_value(store, table, ttt_text("%d", day).text);
    const TttText text = ttt_text("%s", value != NULL ? value : "");
    free(value);
    return text;
}

/** Writes a day's text in a table. */
static void put_text(TttStore *store, const TttValueTable *table, TttDay day, TttText text) {
    ttt_queue_put_value(store, table, ttt_text("%d", day).text, text.text);
}

TttDailyResult ttt_store_daily_result(TttStore *store, TttDay day) {
    const int early = parse_number(get_text(store, &EARLY, day).text);
    return (TttDailyResult){.is_solved = early != NOT_NOTED,
                            .is_early = early > 0,
                            .tries = parse_number(get_text(store, &MISSES, day).text) + 1,
                            .hints = ttt_text_count(get_text(store, &HINTED, day).text, ' ')};
}

void ttt_store_note_miss(TttStore *store, TttDay day) {
    const TttDailyResult result = ttt_store_daily_result(store, day);
    if (!result.is_solved) {
        put_text(store, &MISSES, day, ttt_text("%d", result.tries > 0 ? result.tries : 1));
    }
}

void ttt_store_note_hint(TttStore *store, TttDay day, const TttBoard *position) {
    const TttText hinted = get_text(store, &HINTED, day);
    const TttText hash = ttt_text("%016" PRIx64 " ", ttt_board_hash(position));
    if (strstr(hinted.text, hash.text) == NULL && !ttt_store_daily_result(store, day).is_solved) {
        put_text(store, &HINTED, day, ttt_text("%s%s", hinted.text, hash.text));
    }
}

void ttt_store_solve_daily(TttStore *store, TttDay day, bool is_early) {
    const TttDailyResult before = ttt_store_daily_result(store, day);
    // Only a day that an earlier version kept is solved without a number of misses.
    if (!before.is_solved && before.tries == 0) {
        put_text(store, &MISSES, day, ttt_text("0"));
    }
    if (!before.is_solved || (before.is_early && !is_early)) {
        put_text(store, &EARLY, day, ttt_text("%d", is_early));
    }
}

/** Some days in a row, and which of them were solved other than early. */
typedef struct {
    TttDay first;
    int count;
    bool *is_done;
} Days;

/** Marks a day as done, if it is among the Days. */
static void mark_done(const Days *days, TttDay day) {
    if (day >= days->first && day < days->first + days->count) {
        days->is_done[day - days->first] = true;
    }
}

/** Marks the Days that are stored as done. */
static void read_days(TttSql *sql, void *context) {
    static const char query[] =
        "SELECT strftime('%s', day) / 86400 AS number FROM solved_puzzles WHERE early = 0"
        " AND date(day) = day AND day >= " DATE_OF(":first") " ORDER BY day LIMIT :count";
    const Days *days = context;
    ttt_sql_prepare(sql, query);
    ttt_sql_bind_number(sql, ":first", days->first);
    ttt_sql_bind_number(sql, ":count", days->count);
    while (ttt_sql_step(sql)) {
        mark_done(days, ttt_sql_int(sql, "number"));
    }
}

void ttt_store_read_days(TttStore *store, TttDay first, int count, bool *is_done) {
    Days days = {first, count, is_done};
    memset(is_done, 0, (size_t)count * sizeof *is_done);
    ttt_database_read(&store->database, read_days, &days);
    for (int index = 0; index < store->value_count; index++) {
        const TttWaitingValue *waiting = &store->values[index];
        if (waiting->table == &EARLY && parse_number(waiting->text) == 0) {
            mark_done(&days, parse_number(waiting->key));
        }
    }
}

/** Returns the tag under which the puzzles of some rules are counted. */
static const char *kind_of(TttRules rules) {
    return ttt_rules_is_five(rules) ? "five" : ttt_game_tag(rules.game);
}

void ttt_store_count_in(TttStore *store, const char *puzzle, TttRules rules) {
    char *kind = ttt_queue_get_value(store, &KINDS, puzzle);
    if (kind == NULL) {
        ttt_queue_put_value(store, &KINDS, puzzle, kind_of(rules));
    }
    free(kind);
}

/** The solved puzzles of one kind, or of all for NULL. */
typedef struct {
    const char *kind;
    int count;
} Tally;

/** Counts those of a Tally that are stored. */
static void count_stored(TttSql *sql, void *context) {
    Tally *tally = context;
    ttt_sql_prepare(
        sql, "SELECT count(*) AS count FROM counted_puzzles WHERE :kind IS NULL OR kind = :kind");
    ttt_sql_bind_text(sql, ":kind", tally->kind);
    tally->count = ttt_sql_step(sql) ? ttt_sql_int(sql, "count") : 0;
}

int ttt_store_count_puzzles(TttStore *store, const TttRules *rules) {
    Tally tally = {.kind = rules != NULL ? kind_of(*rules) : NULL};
    ttt_database_read(&store->database, count_stored, &tally);
    for (int index = 0; index < store->value_count; index++) {
        const TttWaitingValue *waiting = &store->values[index];
        tally.count += waiting->table == &KINDS &&
                       (tally.kind == NULL || strcmp(waiting->text, tally.kind) == 0);
    }
    return tally.count;
}

/** Writes a column of the source's row at hand into a table, under the row's `key`. */
static void copy_value(TttSql *sql, const TttValueTable *table, const TttSql *source,
                       const char *column) {
    ttt_sql_prepare(sql, table->upsert);
    ttt_sql_bind_text(sql, "?1", ttt_sql_text(source, "key"));
    // No list of hints that this program keeps is longer than a TttText.
    ttt_sql_bind_text(sql, "?2", ttt_text("%s", ttt_sql_text(source, column)).text);
    ttt_sql_step(sql);
}

/** Tells whether a day is solved, and it is known how. Its attempts then change no more. */
static bool is_settled(TttSql *sql, const char *key) {
    ttt_sql_prepare(
        sql,
        "SELECT 1 FROM solved_puzzles JOIN daily_attempts USING (day) WHERE day = " DATE_OF_KEY);
    ttt_sql_bind_text(sql, "?1", key);
    return ttt_sql_step(sql);
}

/** Selects from the rows of a table whose day is a date, with that day's `key`. */
#define SELECT_DAYS(columns, table)                                                                \
    "SELECT strftime('%s', day) / 86400 AS key, " columns " FROM " table                           \
    " WHERE date(day) = day AND day >= '1970-01-01'"

void ttt_puzzles_merge(TttSql *sql, TttSql *source) {
    ttt_sql_prepare(source, SELECT_DAYS("misses, hinted", "daily_attempts"));
    while (ttt_sql_step(source)) {
        if (parse_number(ttt_sql_text(source, "misses")) != NOT_NOTED &&
            !is_settled(sql, ttt_sql_text(source, "key"))) {
            copy_value(sql, &MISSES, source, "misses");
            copy_value(sql, &HINTED, source, "hinted");
        }
    }
    ttt_sql_prepare(source, SELECT_DAYS("early IS NOT 0 AS early", "solved_puzzles"));
    while (ttt_sql_step(source)) {
        copy_value(sql, &EARLY, source, "early");
    }
    ttt_sql_prepare(source, "SELECT puzzle AS key, kind FROM counted_puzzles");
    while (ttt_sql_step(source)) {
        copy_value(sql, &KINDS, source, "kind");
    }
}
