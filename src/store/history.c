/* Reading games back. A row is trusted no more than a file: anybody may have edited it. */
#include "state.h"
#include "ttt/core/position.h"

#define SELECT_GAME                                                                                \
    "SELECT id, width, height, line, exact, x_name, x_level, o_name, o_level, moves, scored,"      \
    " date, lineage, revision FROM games"

/** The columns of SELECT_GAME. */
enum {
    ID,
    WIDTH,
    HEIGHT,
    LINE,
    EXACT,
    X_NAME,
    X_LEVEL,
    O_NAME,
    O_LEVEL,
    MOVES,
    SCORED,
    DATE,
    LINEAGE,
    REVISION,
};

/** The last second of the year 9999. */
static const int64_t LATEST_DATE = 253402300799;

/** A question about games, and its answer. */
typedef struct {
    const char *player;
    int skip;
    int most;
    TttRecord *records;
    int count;
} Listing;

TttPlayer ttt_store_read_player(const TttSql *sql, int column, TttMark mark) {
    TttLevel level = TTT_EASY;
    if (ttt_level_parse(ttt_sql_text(sql, column + 1), &level)) {
        return ttt_player_computer(level);
    }
    return ttt_player_stranger(ttt_sql_text(sql, column), mark);
}

/** Reads as much of a row as makes sense, so that it can be deleted. Returns whether all did. */
static bool read_game(const TttSql *sql, TttRecord *record) {
    const int64_t date = ttt_sql_number(sql, DATE);
    *record = (TttRecord){
        .id = ttt_sql_number(sql, ID),
        .players = {ttt_store_read_player(sql, X_NAME, TTT_X),
                    ttt_store_read_player(sql, O_NAME, TTT_O)},
        .date = date >= -LATEST_DATE && date <= LATEST_DATE ? date : 0,
        .is_scored = ttt_sql_number(sql, SCORED) != 0,
        .lineage = ttt_sql_number(sql, LINEAGE),
        .revision = ttt_sql_number(sql, REVISION),
    };
    const TttRules rules = {.width = ttt_sql_int(sql, WIDTH),
                            .height = ttt_sql_int(sql, HEIGHT),
                            .line = ttt_sql_int(sql, LINE),
                            .exact = ttt_sql_number(sql, EXACT) != 0};
    const bool has_rules = ttt_rules_are_valid(rules);
    ttt_board_init(&record->board, has_rules ? rules : ttt_rules_classic());
    TttText why = {0};
    return has_rules && ttt_position_parse(&record->board, ttt_sql_text(sql, MOVES), &why);
}

/** Fills a Listing with the latest unfinished game that is sound. */
static void find_unfinished(TttSql *sql, void *context) {
    Listing *listing = context;
    ttt_sql_prepare(sql, SELECT_GAME " WHERE status = 'playing' ORDER BY recency DESC");
    bool is_found = false;
    while (!is_found && ttt_sql_step(sql)) {
        is_found =
            read_game(sql, listing->records) && listing->records->board.status == TTT_PLAYING;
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

/** Prepares a query on the games in which a name starts with `player`. */
static void prepare_filtered(TttSql *sql, const char *select, const char *player,
                             const char *order) {
    if (player[0] == '\0') {
        ttt_sql_prepare(sql, ttt_text("%s %s", select, order).text);
        return;
    }
    // Unlike LIKE, a range needs no escapes. No UTF-8 has a byte as high as 0xFF.
    static const char filter[] =
        "WHERE x_key BETWEEN :first AND :last OR o_key BETWEEN :first AND :last";
    const TttName key = ttt_name_fold(player);
    ttt_sql_prepare(sql, ttt_text("%s %s %s", select, filter, order).text);
    ttt_sql_bind_text(sql, ":first", key.text);
    ttt_sql_bind_text(sql, ":last", ttt_text("%s\xFF", key.text).text);
}

/** Counts the games of a Listing. */
static void count_games(TttSql *sql, void *context) {
    Listing *listing = context;
    prepare_filtered(sql, "SELECT count(*) FROM games", listing->player, "");
    listing->count = ttt_sql_step(sql) ? ttt_sql_int(sql, 0) : 0;
}

int ttt_store_count_games(TttStore *store, const char *player) {
    Listing listing = {.player = player};
    return ttt_database_read(&store->database, count_games, &listing) ? listing.count : 0;
}

/** Loads the games of a Listing. Those skipped are passed over in the index. */
static void list_games(TttSql *sql, void *context) {
    Listing *listing = context;
    prepare_filtered(sql, SELECT_GAME, listing->player,
                     "ORDER BY recency DESC LIMIT -1 OFFSET :skip");
    ttt_sql_bind_number(sql, ":skip", listing->skip);
    listing->count = 0;
    while (listing->count < listing->most && ttt_sql_step(sql)) {
        read_game(sql, &listing->records[listing->count++]);
    }
}

int ttt_store_list_games(TttStore *store, const char *player, int skip, TttRecord *records,
                         int most) {
    Listing listing = {.player = player, .skip = skip, .most = most, .records = records};
    return ttt_database_read(&store->database, list_games, &listing) ? listing.count : 0;
}
