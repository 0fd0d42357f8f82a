/* Finding stored games: the one to resume, and pages of the history. */
#include "row.h"
#include "state.h"
#include "ttt/core/game.h"

#define SELECT_GAME "SELECT " TTT_ROW_COLUMNS " FROM games"

/** A question about games, and its answer. */
typedef struct {
    const char *player;
    const char *game; /**< A game's tag; NULL for all games. */
    int skip;
    int most;
    TttRecord *records;
    int count;
} Listing;

/** Fills a Listing with the latest unfinished game that is sound. */
static void find_unfinished(TttSql *sql, void *context) {
    Listing *listing = context;
    ttt_sql_prepare(sql, SELECT_GAME " WHERE status = 'playing' ORDER BY recency DESC");
    bool is_found = false;
    while (!is_found && ttt_sql_step(sql)) {
        is_found = ttt_row_read(sql, listing->records) &&
                   ttt_record_status(listing->records) == TTT_PLAYING;
    }
    listing->count = is_found ? 1 : 0;
}

bool ttt_store_latest_unfinished(TttStore *store, TttRecord *record) {
    TttRecord found = {0};
    Listing listing = {.records = &found};
    if (!ttt_database_read(&store->database, find_unfinished, &listing) || listing.count == 0) {
        return false;
    }
    *record = found;
    return true;
}

/** Prepares a query on the games of a Listing. */
static void prepare_filtered(TttSql *sql, const char *select, const Listing *listing,
                             const char *order) {
    if (listing->player[0] == '\0' && listing->game == NULL) {
        ttt_sql_prepare(sql, ttt_text("%s %s", select, order).text);
        return;
    }
    // Unlike LIKE, a range needs no escapes. No UTF-8 has a byte as high as 0xFF.
    static const char filter[] =
        "WHERE (x_key BETWEEN :first AND :last OR o_key BETWEEN :first AND :last)"
        " AND (:game IS NULL OR game = :game)";
    const TttName key = ttt_name_fold(listing->player);
    ttt_sql_prepare(sql, ttt_text("%s %s %s", select, filter, order).text);
    ttt_sql_bind_text(sql, ":first", key.text);
    ttt_sql_bind_text(sql, ":last", ttt_text("%s\xFF", key.text).text);
    ttt_sql_bind_text(sql, ":game", listing->game);
}

/** Counts the games of a Listing. */
static void count_games(TttSql *sql, void *context) {
    Listing *listing = context;
    prepare_filtered(sql, "SELECT count(*) FROM games", listing, "");
    listing->count = ttt_sql_step(sql) ? ttt_sql_int(sql, 0) : 0;
}

/** Loads the games of a Listing. Those skipped are passed over in the index. */
static void list_games(TttSql *sql, void *context) {
    Listing *listing = context;
    prepare_filtered(sql, SELECT_GAME, listing, "ORDER BY recency DESC LIMIT -1 OFFSET :skip");
    ttt_sql_bind_number(sql, ":skip", listing->skip);
    listing->count = 0;
    while (listing->count < listing->most && ttt_sql_step(sql)) {
        ttt_row_read(sql, &listing->records[listing->count++]);
    }
}

/** Runs work on a Listing, and returns its count. */
static int answer(TttStore *store, TttWork *work, Listing listing) {
    return ttt_database_read(&store->database, work, &listing) ? listing.count : 0;
}

int ttt_store_count_games(TttStore *store, int game, const char *player) {
    return answer(store, count_games,
                  (Listing){.player = player, .game = ttt_row_game_filter(game)});
}

int ttt_store_list_games(TttStore *store, int game, const char *player, int skip,
                         TttRecord *records, int most) {
    return answer(store, list_games,
                  (Listing){player, ttt_row_game_filter(game), skip, most, records, 0});
}
