/* All that the program asks of its database, as SQL. A write waits until the database takes it. */
#include "ttt/store/store.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "journal.h"
#include "row.h"
#include "ttt/core/random.h"

/** How many games, and how many values, wait in memory for a database that is locked or full. */
enum { MOST_WAITING = 256 };

/** A game that could not be stored when it was saved. */
typedef struct {
    TttRecord record;
    int64_t known_id; /**< The id in its owner's record, which does not see a later write. */
    bool is_stored;   /**< It is only kept to tell the owner's next save where it went. */
} WaitingGame;

/** How to reach a table that holds one text for each key. Parameter 1 is the key, 2 the text. */
typedef struct {
    const char *select; /**< It yields the text as `value`. */
    const char *upsert; /**< NULL if the texts are worked out. */
} ValueTable;

/** A text for such a table that could not be stored yet. It owns both strings. */
typedef struct {
    const ValueTable *table;
    char *key;
    char *text;
} WaitingValue;

struct TttStore {
    TttDatabase database;
    TttRandom random; /**< For lineages, revisions and the journal's author. */
    TttJournal journal;
    int value_count;
    int game_count;
    WaitingValue values[MOST_WAITING]; /**< Oldest first. */
    WaitingGame games[MOST_WAITING];   /**< Oldest first. */
};

// Every write goes through the three queues, which are empty unless the database is in trouble.

/** Drops the waiting game at an index. */
static void drop_game(TttStore *store, int index) {
    store->game_count--;
    memmove(&store->games[index], &store->games[index + 1],
            (size_t)(store->game_count - index) * sizeof *store->games);
}

/** Drops the waiting value at an index. */
static void drop_value(TttStore *store, int index) {
    free(store->values[index].key);
    free(store->values[index].text);
    store->value_count--;
    memmove(&store->values[index], &store->values[index + 1],
            (size_t)(store->value_count - index) * sizeof *store->values);
}

/** Returns the index at which a key's text is waiting, or -1. */
static int find_value(const TttStore *store, const ValueTable *table, const char *key) {
    for (int index = 0; index < store->value_count; index++) {
        if (store->values[index].table == table && strcmp(store->values[index].key, key) == 0) {
            return index;
        }
    }
    return -1;
}

/** Writes every value and edit that waits in the store that is `context`. */
static void write_values(TttSql *sql, void *context) {
    const TttStore *store = context;
    for (int index = 0; index < store->value_count; index++) {
        ttt_sql_prepare(sql, store->values[index].table->upsert);
        ttt_sql_bind_text(sql, "?1", store->values[index].key);
        ttt_sql_bind_text(sql, "?2", store->values[index].text);
        ttt_sql_step(sql);
    }
    ttt_journal_write(sql, &store->journal);
}

/** Drops every waiting value and edit. */
static void drop_values(TttStore *store) {
    ttt_journal_clear(&store->journal);
    while (store->value_count > 0) {
        drop_value(store, store->value_count - 1);
    }
}

/** Returns a number for a lineage or a revision that nobody else will choose. It is never 0. */
static int64_t fresh_token(TttStore *store) {
    return (int64_t)(ttt_random_next(&store->random) >> 1U) | 1;
}

/** Gives a game its lineage, if it has none yet. */
static void give_lineage(TttStore *store, TttRecord *record) {
    record->lineage = record->lineage != 0 ? record->lineage : fresh_token(store);
}

bool ttt_store_flush(TttStore *store) {
    bool has_written = store->value_count > 0 || store->journal.count > 0;
    if (has_written && !ttt_database_write(&store->database, write_values, store)) {
        return false;
    }
    drop_values(store);
    for (int index = 0; index < store->game_count; index++) {
        WaitingGame *game = &store->games[index];
        if (!game->is_stored &&
            !ttt_row_save(&store->database, &game->record, fresh_token(store))) {
            return false;
        }
        has_written = has_written || !game->is_stored;
        game->is_stored = true;
    }
    if (has_written) {
        ttt_database_note_recovery(&store->database);
    }
    return true;
}

/** Drops a game's earlier state from the queue. If that was stored, the record learns where. */
static void supersede(TttStore *store, TttRecord *record) {
    for (int index = 0; index < store->game_count; index++) {
        const WaitingGame *earlier = &store->games[index];
        if (earlier->record.lineage == record->lineage && earlier->known_id == record->id) {
            record->id = earlier->record.id;
            record->revision = earlier->record.revision;
            drop_game(store, index);
            return;
        }
    }
}

/** Writes a game after all that is waiting, or lets it wait too. Returns whether it is stored. */
static bool put_game(TttStore *store, TttRecord *record) {
    supersede(store, record);
    if (store->game_count == MOST_WAITING) {
        // The oldest game is given up only if it still cannot be stored.
        ttt_store_flush(store);
        drop_game(store, 0);
    }
    store->games[store->game_count++] = (WaitingGame){.record = *record, .known_id = record->id};
    if (!ttt_store_flush(store)) {
        return false;
    }
    *record = store->games[--store->game_count].record;
    return true;
}

/** Does the same for a key's text. */
static bool put_value(TttStore *store, const ValueTable *table, const char *key, const char *text) {
    const WaitingValue value = {table, ttt_string_duplicate(key), ttt_string_duplicate(text)};
    if (value.key == NULL || value.text == NULL) {
        free(value.key);
        free(value.text);
        return false;
    }
    const int earlier = find_value(store, table, key);
    if (earlier >= 0 || store->value_count == MOST_WAITING) {
        drop_value(store, earlier >= 0 ? earlier : 0);
    }
    store->values[store->value_count++] = value;
    return ttt_store_flush(store);
}

// Opening and closing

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
    store->random.state = ttt_system_fresh_seed();
    store->journal.author = fresh_token(store);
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
        store->database.is_closing = true;
        ttt_store_flush(store);
        drop_values(store);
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

// Games

bool ttt_store_save(TttStore *store, TttRecord *record) {
    supersede(store, record);
    if (record->id == 0 && !ttt_row_is_worthwhile(record)) {
        return true;
    }
    give_lineage(store, record);
    return put_game(store, record);
}

/** Holds for the rows of the game that bind_game has bound. */
#define IS_OF_GAME "(:game IS NULL OR game = :game AND (:five IS NULL OR (line = 5) = :five))"

/** Binds the parameters of IS_OF_GAME to a `game`. One that is not bound is NULL. */
static void bind_game(TttSql *sql, int game) {
    if (game == TTT_FIVE_IN_A_ROW || game == TTT_CLASSIC_BUT_FIVE) {
        ttt_sql_bind_number(sql, ":five", game == TTT_FIVE_IN_A_ROW);
        game = TTT_GAME_CLASSIC;
    }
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
    TttGameTest *test;
    int64_t other_than;
    TttName *names;
} Listing;

/** Runs work on a Listing, and returns its count. */
static int answer(TttStore *store, TttWork *work, Listing listing) {
    return ttt_database_read(&store->database, work, &listing) ? listing.count : 0;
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
    bool is_found = false;
    while (!is_found && ttt_sql_step(sql)) {
        is_found = ttt_row_read(sql, listing->records) && listing->test(listing->records);
    }
    listing->count = is_found ? 1 : 0;
}

bool ttt_store_find_latest(TttStore *store, TttGameTest *test, TttRecord *record) {
    return answer(store, find_latest, (Listing){.records = record, .test = test}) > 0;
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
        listing->names[listing->count++] =
            ttt_row_player(ttt_sql_text(sql, "name"), "", TTT_X).name;
    }
}

int ttt_store_list_people(TttStore *store, TttName *names, int most) {
    return answer(store, list_people, (Listing){.names = names, .most = most});
}

/** Runs the statements in the TttText that is `context`. */
static void execute(TttSql *sql, void *context) {
    ttt_sql_execute(sql, ((const TttText *)context)->text);
}

bool ttt_store_delete_game(TttStore *store, int64_t id) {
    // Its tree may be waiting, and would otherwise be written after the game has gone.
    ttt_store_flush(store);
    // The tree stays if another branch has it too.
    TttText statements = ttt_text(
        "DELETE FROM edits WHERE lineage = (SELECT lineage FROM games AS own WHERE id = %" PRId64
        " AND (SELECT count(*) FROM games WHERE lineage = own.lineage) = 1);"
        "DELETE FROM games WHERE id = %" PRId64,
        id, id);
    if (!ttt_database_write(&store->database, execute, &statements)) {
        return false;
    }
    for (int index = store->game_count - 1; index >= 0; index--) {
        if (store->games[index].record.id == id) {
            drop_game(store, index);
        }
    }
    ttt_database_purge(&store->database, false);
    return true;
}

bool ttt_store_delete_everything(TttStore *store) {
    TttText statements = {"DELETE FROM games; DELETE FROM edits; DELETE FROM solved_puzzles;"
                          "DELETE FROM settings"};
    if (!ttt_database_write(&store->database, execute, &statements)) {
        return false;
    }
    drop_values(store);
    store->game_count = 0;
    ttt_database_purge(&store->database, true);
    return true;
}

// Scores. None is stored: they are counted from the games, so they cannot disagree with them.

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
    "SELECT iif(seat % 2, o_name, x_name) AS name, level, wins, ties, losses FROM ("               \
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
    "SELECT sum(won) AS wins, sum(tied) AS ties, sum(NOT won AND NOT tied) AS losses FROM "
    "(" RESULTS_AGAINST_LEVEL("x", "o") " UNION ALL " RESULTS_AGAINST_LEVEL("o", "x") ")";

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
} ScoreQuery;

/** Shows a ScoreQuery its rows. */
static void visit_rows(TttSql *sql, void *context) {
    const ScoreQuery *visit = context;
    ttt_sql_prepare(sql, visit->player != NULL ? OPPONENTS : TOTALS);
    bind_game(sql, visit->game);
    if (visit->player != NULL) {
        ttt_sql_bind_text(sql, ":key", ttt_name_fold(visit->player->name.text).text);
        ttt_sql_bind_number(sql, ":has_level", ttt_player_has_level(visit->player));
    }
    while (ttt_sql_step(sql)) {
        TttScore score = {
            .player = ttt_row_player(ttt_sql_text(sql, "name"), ttt_sql_text(sql, "level"), TTT_X),
            .wins = ttt_sql_int(sql, "wins"),
            .ties = ttt_sql_int(sql, "ties"),
            .losses = ttt_sql_int(sql, "losses")};
        if (visit->player != NULL) {
            score.opponent = score.player;
            score.player = *visit->player;
        }
        visit->visit(visit->context, &score);
    }
}

void ttt_store_visit_scores(TttStore *store, int game, const TttPlayer *player,
                            TttScoreVisitor *visit, void *context) {
    ScoreQuery wanted = {.player = player, .game = game, .visit = visit, .context = context};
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
        count->score.wins = ttt_sql_int(sql, "wins");
        count->score.ties = ttt_sql_int(sql, "ties");
        count->score.losses = ttt_sql_int(sql, "losses");
    }
}

TttScore ttt_store_score_against(TttStore *store, const TttPlayer *person, TttLevel level,
                                 TttRules rules) {
    Count count = {.rules = rules,
                   .score = {.player = *person, .opponent = ttt_player_computer(level)}};
    ttt_database_read(&store->database, count_against_level, &count);
    return count.score;
}

// Trees. One belongs to a lineage, so it stays with a game whose branches part and join.

/** Does what ttt_store_read_tree says, and returns all that it has found out. */
static TttJournalReading read_tree(TttStore *store, const TttRecord *record,
                                   TttWorkingTree *working) {
    const bool is_empty = working->tree == NULL;
    if (is_empty && record->lineage != 0) {
        TttBoard start = record->board;
        ttt_board_rewind(&start, 0);
        *working = (TttWorkingTree){.tree = ttt_tree_create(&start)};
    }
    if (working->tree == NULL || record->lineage == 0) {
        return (TttJournalReading){0};
    }
    TttJournalReading reading = {.journal = &store->journal,
                                 .lineage = record->lineage,
                                 .working = working,
                                 .is_empty = is_empty};
    reading.has_failed = !ttt_database_read(&store->database, ttt_journal_read_stored, &reading);
    ttt_journal_read_waiting(&reading);
    if (reading.has_unknown) {
        store->database.news = ttt_text(
            "%s", _("Part of this game's analysis cannot be read. It stays in the database."));
    }
    if (is_empty && !reading.has_edits) {
        ttt_tree_destroy(working->tree);
        working->tree = NULL;
    }
    return reading;
}

bool ttt_store_read_tree(TttStore *store, const TttRecord *record, TttWorkingTree *working) {
    return read_tree(store, record, working).has_edits;
}

void ttt_store_keep_tree(TttStore *store, TttRecord *record, TttWorkingTree *working) {
    // Another copy may have deleted the game, with its tree. Then both are stored again.
    const TttJournalReading reading = read_tree(store, record, working);
    const bool is_missing = !reading.has_edits && (!reading.has_failed || record->id == 0);
    give_lineage(store, record);
    if (working->is_unstored || is_missing) {
        working->is_unstored =
            !ttt_journal_add_tree(&store->journal, record->lineage, working->tree);
        ttt_store_flush(store);
    }
    if (record->id == 0 || reading.lacks_game) {
        put_game(store, record);
    }
}

bool ttt_store_add_edit(TttStore *store, const TttRecord *record, const TttEdit *edit) {
    return ttt_journal_add(&store->journal, record->lineage, edit) && ttt_store_flush(store);
}

// Settings and puzzles

/** A setting that has not changed costs no write. */
static const ValueTable SETTINGS = {
    .select = "SELECT value FROM settings WHERE key = ?1",
    .upsert = "INSERT INTO settings (key, value) VALUES (?1, ?2)"
              " ON CONFLICT (key) DO UPDATE SET value = ?2 WHERE value <> ?2",
};

/** A date is both key and text. One that is no date breaks NOT NULL, and is ignored. */
static const ValueTable SOLVED_PUZZLES = {
    .select = "SELECT day AS value FROM solved_puzzles WHERE day = ?1",
    .upsert = "INSERT OR IGNORE INTO solved_puzzles (day) VALUES (date(coalesce(?1, ?2)))",
};

/** By today's date. A day's number less its rank is the same throughout a run of days. */
static const ValueTable DAILY_RUNS = {
    .select = "SELECT count(*) AS value FROM ("
              "SELECT day, julianday(day) - row_number() OVER (ORDER BY day) AS run"
              " FROM solved_puzzles) GROUP BY run HAVING max(day) >= date(?1, '-1 day')"
              " ORDER BY run LIMIT 1",
};

/** A key that is being looked up, and a copy of its text. */
typedef struct {
    const ValueTable *table;
    const char *key;
    char *text;
} Lookup;

/** Answers a Lookup from its table. */
static void look_up(TttSql *sql, void *context) {
    Lookup *lookup = context;
    ttt_sql_prepare(sql, lookup->table->select);
    ttt_sql_bind_text(sql, "?1", lookup->key);
    lookup->text = ttt_sql_step(sql) ? ttt_string_duplicate(ttt_sql_text(sql, "value")) : NULL;
}

/** Returns a copy of a key's text, waiting or stored, which the caller frees; or NULL. */
static char *get_value(TttStore *store, const ValueTable *table, const char *key) {
    const int index = find_value(store, table, key);
    if (index >= 0) {
        return ttt_string_duplicate(store->values[index].text);
    }
    Lookup lookup = {.table = table, .key = key};
    ttt_database_read(&store->database, look_up, &lookup);
    return lookup.text;
}

bool ttt_store_get_setting(TttStore *store, const char *key, TttText *value) {
    char *text = get_value(store, &SETTINGS, key);
    if (text == NULL) {
        return false;
    }
    *value = ttt_text("%s", text);
    free(text);
    return true;
}

void ttt_store_set_setting(TttStore *store, const char *key, const char *value) {
    put_value(store, &SETTINGS, key, value);
}

void ttt_store_solve_daily(TttStore *store, const char *date) {
    put_value(store, &SOLVED_PUZZLES, date, date);
}

bool ttt_store_is_daily_solved(TttStore *store, const char *date) {
    char *day = get_value(store, &SOLVED_PUZZLES, date);
    const bool is_solved = day != NULL;
    free(day);
    return is_solved;
}

int ttt_store_daily_run(TttStore *store, const char *today) {
    char *days = get_value(store, &DAILY_RUNS, today);
    const int length = days != NULL ? (int)strtol(days, NULL, 10) : 0;
    free(days);
    return length;
}
