/* Finds, counts and lists the stored games, and the people in them. */
#include "queue.h"
#include "row.h"

/** A question about games, and its answer. */
typedef struct {
    int game;
    const char *player;
    int skip;
    int most;
    TttRecord *records;
    int count;
    TttGameTest *test;
    int64_t other_than;
    TttName *names;
    int64_t lineage;
    int64_t revision;
} Listing;

/** Runs work on a Listing, and returns its count. */
static int answer(TttStore *store, TttWork *work, Listing listing) {
    return ttt_database_read(&store->database, work, &listing) ? listing.count : 0;
}

/** Fills a Listing with a query's first game that is sound, and passes its test if it has one. */
static void take_first(TttSql *sql, Listing *listing) {
    bool is_found = false;
    while (!is_found && ttt_sql_step(sql)) {
        is_found = ttt_row_read(sql, listing->records) &&
                   (listing->test == NULL || listing->test(listing->records));
    }
    listing->count = is_found ? 1 : 0;
}

/** Fills a Listing with the latest game that may go on, is sound, and passes its test. */
static void find_latest(TttSql *sql, void *context) {
    Listing *listing = context;
    // A match is known by its two players and its length, as in the index `match_games`.
    ttt_sql_prepare(sql, "SELECT * FROM games WHERE status = 'playing' UNION ALL"
                         " SELECT * FROM games WHERE status <> 'playing' AND id IN ("
                         "SELECT max(id) FROM games WHERE first_to > 0"
                         " GROUP BY min(x_key || x_level, o_key || o_level),"
                         " max(x_key || x_level, o_key || o_level), first_to)"
                         " ORDER BY recency DESC");
    take_first(sql, listing);
}

bool ttt_store_find_latest(TttStore *store, TttGameTest *test, TttRecord *record) {
    return answer(store, find_latest, (Listing){.records = record, .test = test}) > 0;
}

/** Fills a Listing with the sound branch that has its revision, or else with the latest. */
static void find_game(TttSql *sql, void *context) {
    Listing *listing = context;
    ttt_sql_prepare(sql, "SELECT * FROM games WHERE lineage = :lineage"
                         " ORDER BY revision <> :revision, recency DESC");
    ttt_sql_bind_number(sql, ":lineage", listing->lineage);
    ttt_sql_bind_number(sql, ":revision", listing->revision);
    take_first(sql, listing);
}

bool ttt_store_find_game(TttStore *store, int64_t lineage, int64_t revision, TttRecord *record) {
    return answer(store, find_game,
                  (Listing){.records = record, .lineage = lineage, .revision = revision}) > 0;
}

/** Prepares a query on the games of a Listing. */
static void prepare_filtered(TttSql *sql, const char *select, const Listing *listing,
                             const char *order) {
    if (listing->player[0] == '\0' && listing->game == TTT_ALL_GAMES) {
        ttt_sql_prepare(sql, ttt_text("%s %s", select, order).text);
        return;
    }
    // Unlike LIKE, a range needs no escapes. No UTF-8 has a byte as high as 0xFF.
    static const char filter[] =
        "WHERE (x_key BETWEEN :first AND :last OR o_key BETWEEN :first AND :last)"
        " AND " TTT_IS_OF_GAME;
    const TttName key = ttt_name_fold(listing->player);
    ttt_sql_prepare(sql, ttt_text("%s %s %s", select, filter, order).text);
    ttt_sql_bind_text(sql, ":first", key.text);
    ttt_sql_bind_text(sql, ":last", ttt_text("%s\xFF", key.text).text);
    ttt_row_bind_game(sql, listing->game);
}

/** Counts the games of a Listing. */
static void count_games(TttSql *sql, void *context) {
    Listing *listing = context;
    prepare_filtered(sql, "SELECT count(*) AS count FROM games", listing, "");
    listing->count = ttt_sql_step(sql) ? ttt_sql_int(sql, "count") : 0;
}

/** Loads the games of a Listing. Those skipped are passed over in the index. */
static void list_games(TttSql *sql, void *context) {
    Listing *listing = context;
    prepare_filtered(sql, "SELECT * FROM games", listing,
                     "ORDER BY recency DESC LIMIT -1 OFFSET :skip");
    ttt_sql_bind_number(sql, ":skip", listing->skip);
    listing->count = 0;
    while (listing->count < listing->most && ttt_sql_step(sql)) {
        ttt_row_read(sql, &listing->records[listing->count++]);
    }
}

int ttt_store_count_games(TttStore *store, int game, const char *player) {
    return answer(store, count_games, (Listing){.game = game, .player = player});
}

int ttt_store_list_games(TttStore *store, int game, const char *player, int skip,
                         TttRecord *records, int most) {
    return answer(
        store, list_games,
        (Listing){.game = game, .player = player, .skip = skip, .most = most, .records = records});
}

/** Fills a Listing with its player's latest sound games, but none that a room may go on with. */
static void list_played(TttSql *sql, void *context) {
    Listing *listing = context;
    ttt_sql_prepare(sql,
                    "SELECT * FROM games"
                    " WHERE :key IN (x_key, o_key) AND scored AND moves <> ''"
                    " AND (x_key = :key AND x_level = '' OR o_key = :key AND o_level = '')"
                    " AND (final OR lineage NOT IN (SELECT lineage FROM seats WHERE NOT ended))"
                    " ORDER BY recency DESC");
    ttt_sql_bind_text(sql, ":key", ttt_name_fold(listing->player).text);
    listing->count = 0;
    while (listing->count < listing->most && ttt_sql_step(sql)) {
        listing->count += ttt_row_read(sql, &listing->records[listing->count]);
    }
}

int ttt_store_list_played(TttStore *store, const char *name, TttRecord *records, int most) {
    return answer(store, list_played, (Listing){.player = name, .most = most, .records = records});
}

/** The ids of a person's scored results on side `own` against the computer. */
#define IDS_AGAINST_COMPUTER(own, other)                                                           \
    "SELECT id FROM games WHERE scored AND status <> 'playing' AND " own "_key = :key AND " own    \
    "_level = '' AND " other "_level <> ''"

/** Fills a Listing with its player's last result against the computer. */
static void find_last_against_computer(TttSql *sql, void *context) {
    static const char query[] =
        "SELECT * FROM games WHERE id = (SELECT max(id) FROM (" IDS_AGAINST_COMPUTER(
            "x", "o") " UNION ALL " IDS_AGAINST_COMPUTER("o", "x") ") WHERE id <> :other)";
    Listing *listing = context;
    ttt_sql_prepare(sql, query);
    ttt_sql_bind_text(sql, ":key", ttt_name_fold(listing->player).text);
    ttt_sql_bind_number(sql, ":other", listing->other_than);
    listing->count = ttt_sql_step(sql) && ttt_row_read(sql, listing->records) ? 1 : 0;
}

bool ttt_store_last_against_computer(TttStore *store, const char *name, int64_t other_than,
                                     TttRecord *record) {
    return answer(store, find_last_against_computer,
                  (Listing){.player = name, .records = record, .other_than = other_than}) > 0;
}

/** Fills a Listing with names. It looks only so far back, so that a long history costs nothing. */
static void list_people(TttSql *sql, void *context) {
    Listing *listing = context;
    ttt_sql_prepare(sql, "WITH latest AS (SELECT * FROM games WHERE scored"
                         " ORDER BY recency DESC LIMIT 1000)"
                         " SELECT name, max(seen) AS seen FROM ("
                         "SELECT x_name AS name, x_key AS key, 2 * recency + 1 AS seen"
                         " FROM latest WHERE x_level = '' UNION ALL"
                         " SELECT o_name, o_key, 2 * recency FROM latest WHERE o_level = '')"
                         " GROUP BY key ORDER BY seen DESC");
    listing->count = 0;
    while (listing->count < listing->most && ttt_sql_step(sql)) {
        // The second of two namesakes is stored under a name that nobody could type.
        listing->count +=
            ttt_name_parse(ttt_sql_text(sql, "name"), "", &listing->names[listing->count],
                           &(TttText){0}) == TTT_NAME_OK;
    }
}

int ttt_store_list_people(TttStore *store, TttName *names, int most) {
    return answer(store, list_people, (Listing){.names = names, .most = most});
}
