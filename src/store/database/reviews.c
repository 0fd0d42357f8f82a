/*
 * The table `reviews`. A row is named by its game's lineage and course, and is only written beside
 * a game that has both. So a replica ends without it, whether a deletion comes before or after.
 */
#include "reviews.h"

#include <string.h>

#include "queue.h"
#include "row.h"
#include "ttt/store/reviews.h"

/** Holds for the rows, of either table, that bind_key has named. */
#define HAS_KEY "lineage = :lineage AND (setup, moves, swap2) = (:setup, :moves, :swap2)"

/** Holds while fewer than :most reviews are kept. */
#define HAS_ROOM "(SELECT count(*) FROM reviews) < :most"

/** The number of a row that is to count as older than all the others. */
#define BEFORE_ALL "(SELECT min(number) - 1 FROM reviews)"

/** The rest of an INSERT, which yields a row only if its game is here. */
#define ROW_NUMBERED(number)                                                                       \
    " INTO reviews (number, lineage, setup, moves, swap2, findings) SELECT " number                \
    ", :lineage, :setup, :moves, :swap2, :findings WHERE EXISTS (SELECT 1 FROM games "             \
    "WHERE " HAS_KEY ")"

/** Findings on their way into the database, or out of it. */
typedef struct {
    const TttRecord *game;
    const char *given;
    char *found; /**< A copy; or NULL. */
} Transfer;

/** Binds the parameters of HAS_KEY. */
static void bind_key(TttSql *sql, const TttRecord *game) {
    ttt_sql_bind_number(sql, ":lineage", game->lineage);
    ttt_row_bind_moves(sql, game);
}

/** Tells whether findings are short enough to be kept. */
static bool fits(const char *findings) {
    return strlen(findings) <= TTT_LONGEST_FINDINGS;
}

/** Writes the findings of a Transfer as the latest, and drops the oldest if there are too many. */
static void keep(TttSql *sql, void *context) {
    const Transfer *transfer = context;
    ttt_sql_prepare(sql, "INSERT OR REPLACE" ROW_NUMBERED("NULL"));
    bind_key(sql, transfer->game);
    ttt_sql_bind_text(sql, ":findings", transfer->given);
    ttt_sql_step(sql);
    if (sql->error == SQLITE_OK && sqlite3_changes(sql->connection) == 0) {
        sql->error = TTT_WORK_REFUSED;
    }
    ttt_sql_prepare(sql, "DELETE FROM reviews WHERE number IN (SELECT number FROM reviews"
                         " ORDER BY number DESC LIMIT -1 OFFSET :most)");
    ttt_sql_bind_number(sql, ":most", TTT_MOST_REVIEWS);
    ttt_sql_step(sql);
}

bool ttt_store_keep_review(TttStore *store, const TttRecord *game, const char *findings) {
    // Whatever is waiting has the first claim on the disk.
    return game->lineage != 0 && fits(findings) && ttt_store_flush(store) &&
           ttt_database_offer(&store->database, keep, &(Transfer){.game = game, .given = findings});
}

/** Finds the findings of a Transfer's game. */
static void find(TttSql *sql, void *context) {
    Transfer *transfer = context;
    ttt_sql_prepare(sql, "SELECT findings FROM reviews WHERE " HAS_KEY);
    bind_key(sql, transfer->game);
    if (ttt_sql_step(sql) && transfer->found == NULL) {
        transfer->found = ttt_string_duplicate(ttt_sql_text(sql, "findings"));
    }
}

char *ttt_store_read_review(TttStore *store, const TttRecord *game) {
    Transfer transfer = {.game = game};
    if (game->lineage != 0) {
        ttt_database_read(&store->database, find, &transfer);
    }
    return transfer.found;
}

void ttt_reviews_merge(TttSql *sql, TttSql *source) {
    static const char *const texts[] = {":setup", ":moves", ":swap2", ":findings"};
    ttt_sql_prepare(source, "SELECT * FROM reviews ORDER BY number DESC LIMIT :most");
    ttt_sql_bind_number(source, ":most", TTT_MOST_REVIEWS);
    ttt_sql_prepare(sql, "INSERT OR IGNORE" ROW_NUMBERED(BEFORE_ALL) " AND " HAS_ROOM);
    ttt_sql_bind_number(sql, ":most", TTT_MOST_REVIEWS);
    while (sql->error == SQLITE_OK && ttt_sql_step(source)) {
        ttt_sql_bind_number(sql, ":lineage", ttt_sql_number(source, "lineage"));
        for (int index = 0; index < TTT_COUNT(texts); index++) {
            ttt_sql_bind_text(sql, texts[index], ttt_sql_text(source, texts[index] + 1));
        }
        if (fits(ttt_sql_text(source, "findings"))) {
            ttt_sql_step(sql);
            ttt_sql_rewind(sql);
        }
    }
}
