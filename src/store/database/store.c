/* All that the program asks of its database, as SQL. Writes go by way of waiting.c. */
#include "ttt/store/store.h"

#include <inttypes.h>
#include <stdlib.h>

#include "../file/sgf.h"
#include "row.h"
#include "waiting.h"

struct TttStore {
    TttDatabase database;
    TttWaiting waiting;
};

/** Returns the path of the user's own database; empty if there is no place for one. */
static TttPath own_path(void) {
    TttPath path = {0};
    const bool is_found = ttt_system_data_folder(&path) &&
                          ttt_path_join(path.text, "tictactoe", &path) &&
                          ttt_path_join(path.text, "games.db", &path);
    return is_found ? path : (TttPath){0};
}

TttStore *ttt_store_open(const char *path) {
    TttStore *store = calloc(1, sizeof *store);
    if (store == NULL) {
        return NULL;
    }
    store->waiting.database = &store->database;
    store->waiting.random.state = ttt_system_fresh_seed();
    if (path != NULL) {
        ttt_text_copy(store->database.path.text, sizeof store->database.path.text, path);
    } else {
        store->database.path = own_path();
    }
    return store;
}

void ttt_store_close(TttStore *store) {
    if (store != NULL) {
        // This is the last chance for games that are waiting, and worth another wait for the lock.
        store->database.was_locked = false;
        ttt_store_flush(store);
        ttt_waiting_clear(&store->waiting);
        ttt_database_close(&store->database);
        free(store);
    }
}

bool ttt_store_take_notice(TttStore *store, TttText *notice) {
    TttDatabase *database = &store->database;
    TttText *next = database->news.text[0] != '\0' ? &database->news : &database->complaint;
    if (next->text[0] == '\0') {
        return false;
    }
    *notice = *next;
    next->text[0] = '\0';
    return true;
}

bool ttt_store_flush(TttStore *store) {
    return ttt_waiting_flush(&store->waiting);
}

bool ttt_store_save(TttStore *store, TttRecord *record) {
    ttt_waiting_supersede(&store->waiting, record);
    if (record->id == 0 && !ttt_row_is_worthwhile(record)) {
        return true;
    }
    ttt_waiting_give_lineage(&store->waiting, record);
    return ttt_waiting_put_game(&store->waiting, record);
}

/** Holds for the rows of the game that bind_game has bound. */
#define IS_OF_GAME "(:game IS NULL OR game = :game)"

/** Binds the parameter of IS_OF_GAME to a TttGameKind, or to TTT_ALL_GAMES. */
static void bind_game(TttSql *sql, int game) {
    ttt_sql_bind_text(sql, ":game", game != TTT_ALL_GAMES ? ttt_game_tag((TttGameKind)game) : NULL);
}

/** A question about games, and its answer. */
typedef struct {
    int game;
    const char *player;
    int skip;
    int most;
    TttRecord *records;
    int count;
} Listing;

/** Fills a Listing with the latest unfinished game that is sound. */
static void find_unfinished(TttSql *sql, void *context) {
    Listing *listing = context;
    ttt_sql_prepare(sql, "SELECT * FROM games WHERE status = 'playing' ORDER BY recency DESC");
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
    if (listing->player[0] == '\0' && listing->game == TTT_ALL_GAMES) {
        ttt_sql_prepare(sql, ttt_text("%s %s", select, order).text);
        return;
    }
    // Unlike LIKE, a range needs no escapes. No UTF-8 has a byte as high as 0xFF.
    static const char filter[] =
        "WHERE (x_key BETWEEN :first AND :last OR o_key BETWEEN :first AND :last)"
        " AND " IS_OF_GAME;
    const TttName key = ttt_name_fold(listing->player);
    ttt_sql_prepare(sql, ttt_text("%s %s %s", select, filter, order).text);
    ttt_sql_bind_text(sql, ":first", key.text);
    ttt_sql_bind_text(sql, ":last", ttt_text("%s\xFF", key.text).text);
    bind_game(sql, listing->game);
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
    prepare_filtered(sql, "SELECT * FROM games", listing,
                     "ORDER BY recency DESC LIMIT -1 OFFSET :skip");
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
    return answer(store, count_games, (Listing){.game = game, .player = player});
}

int ttt_store_list_games(TttStore *store, int game, const char *player, int skip,
                         TttRecord *records, int most) {
    return answer(store, list_games, (Listing){game, player, skip, most, records, 0});
}

/** Deletes the game whose id is `context`, and its tree unless another branch has that too. */
static void delete_game(TttSql *sql, void *context) {
    ttt_sql_prepare(sql, "DELETE FROM games WHERE id = :id");
    ttt_sql_bind_number(sql, ":id", *(const int64_t *)context);
    ttt_sql_step(sql);
    ttt_sql_execute(sql, "DELETE FROM trees WHERE lineage NOT IN (SELECT lineage FROM games)");
}

bool ttt_store_delete_game(TttStore *store, int64_t id) {
    // Its tree may be waiting, and would otherwise be written after the game has gone.
    ttt_store_flush(store);
    if (!ttt_database_write(&store->database, delete_game, &id)) {
        return false;
    }
    ttt_waiting_drop_game(&store->waiting, id);
    ttt_database_purge(&store->database, false);
    return true;
}

/** Empties every table. */
static void delete_everything(TttSql *sql, void *context) {
    (void)context;
    ttt_sql_execute(sql, "DELETE FROM games; DELETE FROM trees; DELETE FROM solved_puzzles;"
                         "DELETE FROM settings");
}

bool ttt_store_delete_everything(TttStore *store) {
    if (!ttt_database_write(&store->database, delete_everything, NULL)) {
        return false;
    }
    ttt_waiting_clear(&store->waiting);
    ttt_database_purge(&store->database, true);
    return true;
}

// No score is stored: they are counted from the games, so they cannot disagree with them.

/** The columns that both queries for lists of scores yield. */
enum { NAME, LEVEL, WINS, TIES, LOSSES };

#define COUNTS_FOR_SCORES "scored AND status <> 'playing' AND " IS_OF_GAME

/**
 * Counts games by their result for the player on side `own`, and by who sat on side `listed`.
 * `seat` names the last of those seats in one number: twice the game's id, and one more for O.
 */
#define COUNT_RESULTS(own, listed, condition, grouping)                                            \
    "SELECT " listed "_key AS key, " listed "_level AS level, count(*) AS games,"                  \
    " CASE status WHEN 'tie' THEN 0 WHEN '" own "_won' THEN 1 ELSE -1 END AS outcome,"             \
    " 2 * max(id) + ('" listed "' = 'o') AS seat"                                                  \
    " FROM games WHERE " COUNTS_FOR_SCORES condition " GROUP BY " grouping

/** Adds up the counts of both sides. A name is spelt as in its latest game. */
#define SUM_UP(as_x, as_o, grouping, order)                                                        \
    "SELECT iif(seat % 2, o_name, x_name), level, wins, ties, losses FROM ("                       \
    "SELECT key, level, max(seat) AS seat, sum(games * (outcome = 1)) AS wins,"                    \
    " sum(games * (outcome = 0)) AS ties, sum(games * (outcome = -1)) AS losses"                   \
    " FROM (" as_x " UNION ALL " as_o ") GROUP BY " grouping                                       \
    ") CROSS JOIN games ON id = seat / 2 ORDER BY " order

// Both group in the order of an index, so that no game has to be sorted.
#define COUNT_PLAYERS(side) COUNT_RESULTS(side, side, "", "key, level, status")
#define COUNT_OPPONENTS(own, other)                                                                \
    COUNT_RESULTS(own, other, " AND " own "_key = :key AND (" own "_level <> '') = :has_level",    \
                  own "_level, status, key, level")

static const char TOTALS[] = SUM_UP(COUNT_PLAYERS("x"), COUNT_PLAYERS("o"), "key, level <> ''",
                                    "wins DESC, ties DESC, losses, key, level");

static const char OPPONENTS[] = SUM_UP(COUNT_OPPONENTS("x", "o"), COUNT_OPPONENTS("o", "x"),
                                       "key, level", "wins + ties + losses DESC, key, level");

/** One person's results on side `own` against one level, under one set of rules. */
#define RESULTS_AGAINST_LEVEL(own, other)                                                          \
    "SELECT status = '" own                                                                        \
    "_won' AS won, status = 'tie' AS tied FROM games WHERE " COUNTS_FOR_SCORES " AND " own         \
    "_key = :key AND " own "_level = '' AND " other "_level = :level"                              \
    " AND (width, height, line, exact) = (:width, :height, :line, :exact)"

static const char AGAINST_LEVEL[] =
    "SELECT sum(won), sum(tied), sum(NOT won AND NOT tied) FROM (" RESULTS_AGAINST_LEVEL(
        "x", "o") " UNION ALL " RESULTS_AGAINST_LEVEL("o", "x") ")";

/** A score that is being counted under one set of rules. */
typedef struct {
    TttRules rules;
    TttScore score;
} Count;

/** Whose scores are wanted, and by whom. */
typedef struct {
    const TttPlayer *player; /**< NULL for everybody's totals. */
    int game;
    TttScoreVisitor *visit;
    void *context;
} Visit;

/** Shows a Visit its rows. */
static void visit_rows(TttSql *sql, void *context) {
    const Visit *visit = context;
    ttt_sql_prepare(sql, visit->player != NULL ? OPPONENTS : TOTALS);
    bind_game(sql, visit->game);
    if (visit->player != NULL) {
        ttt_sql_bind_text(sql, ":key", ttt_name_fold(visit->player->name.text).text);
        ttt_sql_bind_number(sql, ":has_level", ttt_player_has_level(visit->player));
    }
    while (ttt_sql_step(sql)) {
        TttScore score = {
            .player = ttt_row_player(ttt_sql_text(sql, NAME), ttt_sql_text(sql, LEVEL), TTT_X),
            .wins = ttt_sql_int(sql, WINS),
            .ties = ttt_sql_int(sql, TIES),
            .losses = ttt_sql_int(sql, LOSSES)};
        if (visit->player != NULL) {
            score.opponent = score.player;
            score.player = *visit->player;
        }
        visit->visit(visit->context, &score);
    }
}

void ttt_store_visit_scores(TttStore *store, int game, TttScoreVisitor *visit, void *context) {
    ttt_store_visit_opponents(store, game, NULL, visit, context);
}

void ttt_store_visit_opponents(TttStore *store, int game, const TttPlayer *player,
                               TttScoreVisitor *visit, void *context) {
    Visit wanted = {.player = player, .game = game, .visit = visit, .context = context};
    ttt_database_read(&store->database, visit_rows, &wanted);
}

/** Fills in a Count. */
static void count_against_level(TttSql *sql, void *context) {
    Count *count = context;
    ttt_sql_prepare(sql, AGAINST_LEVEL);
    ttt_row_bind_rules(sql, count->rules);
    ttt_sql_bind_text(sql, ":key", ttt_name_fold(count->score.player.name.text).text);
    ttt_sql_bind_text(sql, ":level", ttt_level_tag(count->score.opponent.level));
    if (ttt_sql_step(sql)) {
        count->score.wins = ttt_sql_int(sql, 0);
        count->score.ties = ttt_sql_int(sql, 1);
        count->score.losses = ttt_sql_int(sql, 2);
    }
}

TttScore ttt_store_score_against(TttStore *store, const TttPlayer *person, TttLevel level,
                                 TttRules rules) {
    Count count = {.rules = rules,
                   .score = {.player = *person, .opponent = ttt_player_computer(level)}};
    ttt_database_read(&store->database, count_against_level, &count);
    return count.score;
}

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
    char *text = ttt_waiting_get_value(&store->waiting, &SETTINGS, key);
    if (text == NULL) {
        return false;
    }
    *value = ttt_text("%s", text);
    free(text);
    return true;
}

void ttt_store_set_setting(TttStore *store, const char *key, const char *value) {
    ttt_waiting_put_value(&store->waiting, &SETTINGS, key, value);
}

bool ttt_store_save_tree(TttStore *store, TttRecord *record, const TttTree *tree) {
    char *sgf = ttt_gamefile_format(record, tree);
    if (sgf == NULL) {
        return false;
    }
    ttt_waiting_give_lineage(&store->waiting, record);
    const bool is_stored = ttt_waiting_put_value(&store->waiting, &TREES,
                                                 ttt_text("%" PRId64, record->lineage).text, sgf);
    free(sgf);
    return (record->id != 0 || ttt_waiting_put_game(&store->waiting, record)) && is_stored;
}

TttTree *ttt_store_load_tree(TttStore *store, const TttRecord *record) {
    char *sgf =
        ttt_waiting_get_value(&store->waiting, &TREES, ttt_text("%" PRId64, record->lineage).text);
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
    ttt_waiting_put_value(&store->waiting, &SOLVED_PUZZLES, date, date);
}

bool ttt_store_is_daily_solved(TttStore *store, const char *date) {
    char *day = ttt_waiting_get_value(&store->waiting, &SOLVED_PUZZLES, date);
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
