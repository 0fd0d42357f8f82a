/*
 * A game's row. It is trusted no more than a file, for anybody may edit it; and another copy of the
 * program may have resumed the same game.
 *
 * A row is overwritten only by the record that knows its revision, so no result is lost: any other
 * record branches off into a row of its own. The branches share a lineage, and two of them that
 * take the same course become one row again, so no result is doubled.
 *
 * The statements that write are also run on replicas, whose ids differ and whose rows may have
 * moved on. So they name a row by lineage and revision, and remove only revisions that this copy
 * has seen; and a new course is always written whole, under a new revision. Then their order does
 * not matter.
 */
#include "row.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "ttt/core/number.h"
#include "ttt/core/position.h"
#include "ttt/core/random.h"
#include "ttt/core/setup.h"

/** The columns that a record fills, each with `prefix` before it: "", or ":" for parameters. */
#define CONTENT(prefix)                                                                            \
    prefix "width," prefix "height," prefix "line," prefix "exact," prefix "game," prefix          \
           "opening," prefix "foreign_rule," prefix "x_name," prefix "x_level," prefix             \
           "x_key," prefix "o_name," prefix "o_level," prefix "o_key," prefix "setup," prefix      \
           "moves," prefix "swap2," prefix "resigned," prefix "status," prefix "scored," prefix    \
           "date," prefix "puzzle," prefix "first_to," prefix "x_wins," prefix "o_wins," prefix    \
           "tied_games," prefix "first_seat," prefix "declared," prefix "base_ms," prefix          \
           "increment_ms," prefix "times," prefix "final"

#define CONTENT_COLUMNS CONTENT("")
#define CONTENT_VALUES CONTENT(":")
#define NEXT_RECENCY "(SELECT coalesce(max(recency), 0) + 1 FROM games)"
#define CONTENT_EXCLUDED CONTENT("excluded.")

/** The id here of the row that bind_place has bound, or NULL. The id 0 names no row. */
#define ID_OF_PLACE                                                                                \
    "(SELECT id FROM games WHERE :id <> 0 AND revision = :revision AND (lineage = :lineage OR id " \
    "= :id) ORDER BY id <> :id LIMIT 1)"

/** The id for a new row; NULL, which leaves it to SQLite, if there is none or it is taken. */
#define FREE_ID "(SELECT :fresh_id WHERE NOT EXISTS (SELECT 1 FROM games WHERE id = :fresh_id))"

/** Holds for a row whose game has gone just as the one that bind_course has bound. */
#define HAS_SAME_COURSE                                                                            \
    "(setup, moves, swap2, resigned, declared) = (:setup, :moves, :swap2, :resigned, :declared)"

/** Holds for what belongs to a lineage that has no game left. */
#define IS_ORPHAN "lineage = :lineage AND NOT EXISTS (SELECT 1 FROM games WHERE lineage = :lineage)"

/** The last second of the year 9999. */
static const int64_t LATEST_DATE = 253402300799;

/** No count in a row is believed beyond this, so that adding to one cannot overflow. */
enum { LARGEST_COUNT = 1000000 };

enum { MOST_TIMES = TTT_PLAYER_COUNT + TTT_MAX_CELLS };

static const char *const MARK_TAGS[] = {[TTT_X] = "X", [TTT_O] = "O", [TTT_EMPTY] = ""};

/** What the column `declared` says of the endings that neither the board nor `resigned` shows. */
static const struct {
    const char *tag;
    TttEnding ending;
} DECLARED[] = {{"", {TTT_PLAYING, TTT_CAUSE_NONE}},
                {"x_time", {TTT_O_WON, TTT_CAUSE_TIME}},
                {"o_time", {TTT_X_WON, TTT_CAUSE_TIME}},
                {"agreed", {TTT_TIE, TTT_CAUSE_AGREEMENT}}};

/** The revision of a record that may not overwrite its row. No row has it. */
enum { NO_REVISION = 0 };

/** A replica's id is the time in seconds, and random bits; or else a random step above the last. */
enum { RANDOM_ID_BITS = 30, LONGEST_ID_STEP = 1 << 20 };

/** A row, as a copy of the program has seen it. The id is 0 if there is none. */
typedef struct {
    int64_t id;
    int64_t lineage;
    int64_t revision;
} Place;

/** A game on its way into the database. */
typedef struct {
    const TttRecord *record;
    int64_t fresh_revision;
    bool is_replica;
    Place place; /**< Where it went, and what the record knows of that row from now on. */
} Saving;

void ttt_row_bind_game(TttSql *sql, int game) {
    if (game == TTT_FIVE_IN_A_ROW || game == TTT_CLASSIC_BUT_FIVE) {
        ttt_sql_bind_number(sql, ":five", game == TTT_FIVE_IN_A_ROW);
        game = TTT_GAME_CLASSIC;
    }
    ttt_sql_bind_text(sql, ":game", game != TTT_ALL_GAMES ? ttt_game_tag((TttGameKind)game) : NULL);
}

void ttt_row_bind_rules(TttSql *sql, TttRules rules) {
    ttt_sql_bind_number(sql, ":width", rules.width);
    ttt_sql_bind_number(sql, ":height", rules.height);
    ttt_sql_bind_number(sql, ":line", rules.line);
    ttt_sql_bind_number(sql, ":exact", rules.exact);
    ttt_sql_bind_text(sql, ":game", ttt_game_tag(rules.game));
}

/** Returns who has resigned, or TTT_EMPTY. */
static TttMark resigner_of(TttEnding ending) {
    return ending.cause == TTT_CAUSE_RESIGNATION ? ttt_ending_loser(ending) : TTT_EMPTY;
}

/** Returns an ending's place in DECLARED; 0 if it has none. */
static int declared_index(TttEnding ending) {
    for (int index = 1; index < TTT_COUNT(DECLARED); index++) {
        if (DECLARED[index].ending.cause == ending.cause &&
            DECLARED[index].ending.status == ending.status) {
            return index;
        }
    }
    return 0;
}

/** Binds the clock. Its `times` are X's, O's, and what each move left; or empty without a clock. */
static void bind_clock(TttSql *sql, const TttRecord *record) {
    const TttClock *clock = &record->clock;
    char times[MOST_TIMES * sizeof " 2147483647"] = "";
    if (ttt_time_control_is_on(clock->control)) {
        int length = sprintf(times, "%d %d", clock->left_ms[TTT_X], clock->left_ms[TTT_O]);
        for (int index = 0; index < record->board.move_count; index++) {
            length += sprintf(times + length, " %d", clock->after_ms[index]);
        }
    }
    ttt_sql_bind_number(sql, ":base_ms", clock->control.base_ms);
    ttt_sql_bind_number(sql, ":increment_ms", clock->control.increment_ms);
    ttt_sql_bind_text(sql, ":times", times);
}

void ttt_row_bind_moves(TttSql *sql, const TttRecord *record) {
    const bool is_set_up = ttt_board_is_set_up(&record->board);
    ttt_sql_bind_text(sql, ":setup", is_set_up ? ttt_setup_format(&record->board).text : "");
    ttt_sql_bind_text(sql, ":moves", ttt_position_format(&record->board).text);
    ttt_sql_bind_text(sql, ":swap2", ttt_swap2_format(record->swap2).text);
}

/** Binds the parameters of HAS_SAME_COURSE. */
static void bind_course(TttSql *sql, const TttRecord *record) {
    ttt_row_bind_moves(sql, record);
    ttt_sql_bind_text(sql, ":resigned", MARK_TAGS[resigner_of(ttt_record_ending(record))]);
    ttt_sql_bind_text(sql, ":declared", DECLARED[declared_index(ttt_record_ending(record))].tag);
}

/** Binds the parameters of one player, whose columns start with "x" or "o". */
static void bind_player(TttSql *sql, const TttRecord *record, TttMark mark) {
    const char side = ttt_text_lower(ttt_mark_letter(mark));
    const TttPlayer *player = &record->players[mark];
    ttt_sql_bind_text(sql, ttt_text(":%c_name", side).text, player->name.text);
    ttt_sql_bind_text(sql, ttt_text(":%c_key", side).text, ttt_name_fold(player->name.text).text);
    ttt_sql_bind_text(sql, ttt_text(":%c_level", side).text, ttt_player_level_tag(player));
    ttt_sql_bind_number(sql, ttt_text(":%c_wins", side).text, record->series.wins[mark]);
}

/** Binds all of CONTENT. */
static void bind_content(TttSql *sql, const TttRecord *record) {
    ttt_row_bind_rules(sql, record->board.rules);
    ttt_sql_bind_text(sql, ":opening", ttt_opening_tag(record->board.rules.opening));
    ttt_sql_bind_text(sql, ":foreign_rule", record->foreign_rule);
    bind_player(sql, record, TTT_X);
    bind_player(sql, record, TTT_O);
    bind_course(sql, record);
    bind_clock(sql, record);
    ttt_sql_bind_text(sql, ":status", ttt_status_tag(ttt_record_status(record)));
    ttt_sql_bind_number(sql, ":scored", record->is_scored && !ttt_board_is_set_up(&record->board));
    ttt_sql_bind_number(sql, ":final", record->is_final);
    ttt_sql_bind_number(sql, ":date", record->date);
    ttt_sql_bind_number(sql, ":puzzle", record->puzzle_length);
    ttt_sql_bind_number(sql, ":first_to", record->series.first_to);
    ttt_sql_bind_number(sql, ":tied_games", record->series.ties);
    ttt_sql_bind_text(sql, ":first_seat", MARK_TAGS[record->series.first_seat]);
}

TttPlayer ttt_row_player(const char *name, const char *level_tag, TttMark mark) {
    TttLevel level = TTT_EASY;
    return ttt_level_parse(level_tag, &level) ? ttt_player_computer(level)
                                              : ttt_player_stranger(name, mark);
}

/** Reads a count, which is 0 if it makes no sense. */
static int read_count(const TttSql *sql, const char *name) {
    const int count = ttt_sql_int(sql, name);
    return count >= 0 && count <= LARGEST_COUNT ? count : 0;
}

/** Reads the rules, the set-up marks and the moves. Returns whether all of them make sense. */
static bool read_board(const TttSql *sql, TttBoard *board) {
    TttRules rules = {.width = ttt_sql_int(sql, "width"),
                      .height = ttt_sql_int(sql, "height"),
                      .line = ttt_sql_int(sql, "line"),
                      .exact = ttt_sql_number(sql, "exact") != 0};
    const bool has_rules = ttt_game_parse(ttt_sql_text(sql, "game"), &rules.game) &&
                           ttt_opening_parse(ttt_sql_text(sql, "opening"), &rules.opening) &&
                           ttt_rules_are_valid(rules);
    ttt_board_init(board, has_rules ? rules : ttt_rules_classic());
    TttText why = {0};
    const char *setup = ttt_sql_text(sql, "setup");
    return has_rules && (*setup == '\0' || ttt_setup_parse(setup, board)) &&
           ttt_position_parse(board, ttt_sql_text(sql, "moves"), &why);
}

/** Reads the clock of a game whose moves have been read. A time that is missing is a full one. */
static void read_clock(const TttSql *sql, TttRecord *record) {
    const TttTimeControl control = {ttt_sql_int(sql, "base_ms"), ttt_sql_int(sql, "increment_ms")};
    if (!ttt_time_control_is_on(control) || !ttt_time_control_is_valid(control)) {
        return;
    }
    TttClock *clock = &record->clock;
    ttt_clock_init(clock, control);
    const char *next = ttt_sql_text(sql, "times");
    for (int index = -TTT_PLAYER_COUNT; index < record->board.move_count; index++) {
        char *end = NULL;
        const int ms = ttt_clamp(strtoll(next, &end, 10), 0, ttt_time_control_most_ms(control));
        int *time_ms =
            index < 0 ? &clock->left_ms[index + TTT_PLAYER_COUNT] : &clock->after_ms[index];
        *time_ms = end != next ? ms : control.base_ms;
        next = end;
    }
}

/** Reads the ending that the board does not show. */
static TttEnding read_declared(const TttSql *sql) {
    const TttMark resigner = ttt_setup_mark(ttt_sql_text(sql, "resigned")[0]);
    for (int index = 1; index < TTT_COUNT(DECLARED); index++) {
        if (strcmp(ttt_sql_text(sql, "declared"), DECLARED[index].tag) == 0) {
            return DECLARED[index].ending;
        }
    }
    return resigner != TTT_EMPTY ? ttt_ending_lost_by(resigner, TTT_CAUSE_RESIGNATION)
                                 : (TttEnding){0};
}

bool ttt_row_read(const TttSql *sql, TttRecord *record) {
    const int64_t date = ttt_sql_number(sql, "date");
    *record = (TttRecord){
        .id = ttt_sql_number(sql, "id"),
        .players = {ttt_row_player(ttt_sql_text(sql, "x_name"), ttt_sql_text(sql, "x_level"),
                                   TTT_X),
                    ttt_row_player(ttt_sql_text(sql, "o_name"), ttt_sql_text(sql, "o_level"),
                                   TTT_O)},
        .date = date >= -LATEST_DATE && date <= LATEST_DATE ? date : 0,
        .is_scored = ttt_sql_number(sql, "scored") != 0,
        .is_final = ttt_sql_number(sql, "final") != 0,
        .lineage = ttt_sql_number(sql, "lineage"),
        .revision = ttt_sql_number(sql, "revision"),
        .series = {.first_to = read_count(sql, "first_to"),
                   .wins = {read_count(sql, "x_wins"), read_count(sql, "o_wins")},
                   .ties = read_count(sql, "tied_games"),
                   .first_seat =
                       ttt_setup_mark(ttt_sql_text(sql, "first_seat")[0]) == TTT_O ? TTT_O : TTT_X},
        .puzzle_length = read_count(sql, "puzzle"),
    };
    ttt_text_copy(record->foreign_rule, sizeof record->foreign_rule,
                  ttt_text_safe(ttt_sql_text(sql, "foreign_rule"), TTT_FOREIGN_RULE_SIZE).text);
    const bool is_sound = read_board(sql, &record->board);
    record->declared = read_declared(sql);
    read_clock(sql, record);
    record->swap2 = ttt_swap2_parse(ttt_sql_text(sql, "swap2"), &record->board);
    return is_sound;
}

bool ttt_row_is_worthwhile(const TttRecord *record) {
    const TttSeries *series = &record->series;
    const bool is_in_match =
        series->first_to > 0 && series->wins[TTT_X] + series->wins[TTT_O] + series->ties > 0;
    return record->board.move_count > 0 || ttt_board_is_set_up(&record->board) ||
           record->declared.cause != TTT_CAUSE_NONE || is_in_match || ttt_record_is_remote(record);
}

/** Binds the parameters of ID_OF_PLACE. */
static void bind_place(TttSql *sql, Place place) {
    ttt_sql_bind_number(sql, ":id", place.id);
    ttt_sql_bind_number(sql, ":lineage", place.lineage);
    ttt_sql_bind_number(sql, ":revision", place.revision);
}

/** Runs a statement that yields at most one id, lineage and revision, and returns them. */
static Place take_place(TttSql *sql) {
    if (!ttt_sql_step(sql)) {
        return (Place){0};
    }
    const Place place = {ttt_sql_number(sql, "id"), ttt_sql_number(sql, "lineage"),
                         ttt_sql_number(sql, "revision")};
    ttt_sql_step(sql); // Only a statement that has run to its end has reported every error.
    return place;
}

/** Finds the record's row, unless somebody else has changed or deleted it. */
static Place find_own_row(TttSql *sql, const TttRecord *record) {
    ttt_sql_prepare(sql, "SELECT id, lineage, revision FROM games WHERE id = " ID_OF_PLACE);
    bind_place(sql, (Place){record->id, record->lineage, record->revision});
    return take_place(sql);
}

/** Finds another branch that took the record's course. */
static Place find_twin(TttSql *sql, const TttRecord *record, Place own) {
    ttt_sql_prepare(sql, "SELECT id, lineage, revision FROM games WHERE lineage = :lineage"
                         " AND " HAS_SAME_COURSE " AND id <> :id LIMIT 1");
    ttt_sql_bind_number(sql, ":lineage", record->lineage);
    ttt_sql_bind_number(sql, ":id", own.id);
    bind_course(sql, record);
    return take_place(sql);
}

/** Tells whether a row has the record's course. */
static bool has_course(TttSql *sql, Place place, const TttRecord *record) {
    ttt_sql_prepare(sql, "SELECT 1 FROM games WHERE id = :id AND " HAS_SAME_COURSE);
    ttt_sql_bind_number(sql, ":id", place.id);
    bind_course(sql, record);
    return ttt_sql_step(sql);
}

/** Deletes a row, unless somebody else has changed it. */
static void give_up_row(TttSql *sql, Place place) {
    if (place.id != 0) {
        ttt_sql_prepare(sql, "DELETE FROM games WHERE id = " ID_OF_PLACE);
        bind_place(sql, place);
        ttt_sql_step(sql);
    }
}

/** Writes what has changed beside the course. Where the game has gone on, that is out of date. */
static void amend(TttSql *sql, Place own, const TttRecord *record) {
    ttt_sql_prepare(sql, "UPDATE games SET (" CONTENT_COLUMNS ") = (" CONTENT_VALUES ")"
                         " WHERE id = " ID_OF_PLACE " AND (" CONTENT_COLUMNS ") <> (" CONTENT_VALUES
                         ")");
    bind_content(sql, record);
    bind_place(sql, own);
    ttt_sql_step(sql);
}

/** Returns an id above all that were given, which no other replica will choose; or else 0. */
static int64_t choose_id(TttSql *sql, int64_t seed) {
    ttt_sql_prepare(sql, "SELECT seq FROM sqlite_sequence WHERE name = 'games'");
    const int64_t last = ttt_sql_step(sql) ? ttt_sql_number(sql, "seq") : 0;
    const int64_t seconds = (int64_t)time(NULL);
    if (last > INT64_MAX - LONGEST_ID_STEP || seconds < 0 ||
        seconds > INT64_MAX >> RANDOM_ID_BITS) {
        return 0;
    }
    TttRandom random = {(uint64_t)seed};
    const int64_t id = seconds << RANDOM_ID_BITS | ttt_random_below(&random, 1 << RANDOM_ID_BITS);
    return id > last ? id : last + 1 + ttt_random_below(&random, LONGEST_ID_STEP);
}

/** Deletes a room's unfinished game as other copies had it. Its server allows it no branches. */
static void drop_branches(TttSql *sql, const Saving *saving) {
    ttt_sql_prepare(sql, "DELETE FROM games WHERE lineage = :lineage AND status = 'playing'"
                         " AND revision <> :revision");
    ttt_sql_bind_number(sql, ":lineage", saving->record->lineage);
    ttt_sql_bind_number(sql, ":revision", saving->fresh_revision);
    ttt_sql_step(sql);
}

/** Overwrites the record's row, or branches off into a new one wherever that row is gone. */
static Place upsert(TttSql *sql, const Saving *saving, Place own) {
    const int64_t fresh_id = saving->is_replica ? choose_id(sql, saving->fresh_revision) : 0;
    ttt_sql_prepare(sql, "INSERT INTO games (id, " CONTENT_COLUMNS ", recency, lineage, revision)"
                         " VALUES (coalesce(" ID_OF_PLACE ", " FREE_ID "), " CONTENT_VALUES
                         ", " NEXT_RECENCY ", :lineage, :fresh_revision)"
                         " ON CONFLICT (id) DO UPDATE SET (" CONTENT_COLUMNS ", recency, revision)"
                         " = (" CONTENT_EXCLUDED ", excluded.recency, excluded.revision)"
                         " RETURNING id, lineage, revision");
    bind_content(sql, saving->record);
    bind_place(sql, (Place){own.id, saving->record->lineage, own.revision});
    ttt_sql_bind_number(sql, ":fresh_revision", saving->fresh_revision);
    if (fresh_id != 0) {
        ttt_sql_bind_number(sql, ":fresh_id", fresh_id);
    }
    const Place place = take_place(sql);
    if (ttt_record_is_remote(saving->record)) {
        drop_branches(sql, saving);
    }
    return place;
}

/** Returns the revision that every copy gives this result once it is shared. Fresh ones are odd. */
static int64_t shared_revision(const TttRecord *record) {
    const TttEnding ending = ttt_record_ending(record);
    TttRandom random = {(uint64_t)resigner_of(ending) + (uint64_t)declared_index(ending)};
    for (int index = 0; index < record->board.move_count; index++) {
        random.state = ttt_random_next(&random) ^ (uint64_t)record->board.moves[index];
    }
    const TttText swap2 = ttt_text("%s", ttt_swap2_format(record->swap2).text);
    for (const char *next = swap2.text; *next != '\0'; next++) {
        random.state = ttt_random_next(&random) ^ (unsigned char)*next;
    }
    return (int64_t)(ttt_random_next(&random) >> 2U | 1U) * 2;
}

/**
 * Gives up a result that was just written, wherever another branch has it too. That row becomes
 * nobody's, so that neither copy's undo takes it back.
 */
static void share_result(TttSql *sql, const Saving *saving) {
    static const char *const statements[] = {
        "UPDATE games SET revision = :shared WHERE lineage = :lineage AND revision <> :revision"
        " AND " HAS_SAME_COURSE,
        "DELETE FROM games WHERE lineage = :lineage AND revision = :revision AND EXISTS (SELECT 1"
        " FROM games WHERE lineage = :lineage AND revision = :shared AND " HAS_SAME_COURSE ")"};
    for (int index = 0; index < TTT_COUNT(statements); index++) {
        ttt_sql_prepare(sql, statements[index]);
        ttt_sql_bind_number(sql, ":shared", shared_revision(saving->record));
        ttt_sql_bind_number(sql, ":lineage", saving->record->lineage);
        ttt_sql_bind_number(sql, ":revision", saving->fresh_revision);
        bind_course(sql, saving->record);
        ttt_sql_step(sql);
    }
}

/** Shares it also in a replica where its twin has gone, so that all know it by one revision. */
static void share_without_twin(TttSql *sql, const Saving *saving) {
    ttt_sql_prepare(sql, "UPDATE games SET revision = :shared"
                         " WHERE lineage = :lineage AND revision = :revision");
    ttt_sql_bind_number(sql, ":shared", shared_revision(saving->record));
    ttt_sql_bind_number(sql, ":lineage", saving->record->lineage);
    ttt_sql_bind_number(sql, ":revision", saving->fresh_revision);
    ttt_sql_step(sql);
}

/** Writes a finished game, which counts once however many branches end so. */
static Place put_result(TttSql *sql, const Saving *saving, Place own, Place twin) {
    Place place = {0};
    if (twin.id != 0 && twin.revision == shared_revision(saving->record)) {
        give_up_row(sql, own);
    } else {
        place = upsert(sql, saving, own);
        share_result(sql, saving);
        if (twin.id != 0) {
            share_without_twin(sql, saving);
        }
    }
    return twin.id != 0 ? (Place){twin.id, twin.lineage, NO_REVISION} : place;
}

/**
 * Writes a game that goes on, in one row with its twin. It never just gives up its own row for that
 * one, whose owner may be doing the same in another replica.
 */
static Place put_unfinished(TttSql *sql, const Saving *saving, Place own, Place twin) {
    if (own.id == 0 && twin.id != 0) {
        return twin;
    }
    give_up_row(sql, twin);
    return upsert(sql, saving, own);
}

bool ttt_row_has_tree(TttSql *sql, int64_t lineage) {
    ttt_sql_prepare(sql, "SELECT 1 FROM edits WHERE lineage = :lineage");
    ttt_sql_bind_number(sql, ":lineage", lineage);
    return ttt_sql_step(sql);
}

/** Deletes a lineage's reviews of the courses that none of its games has now. */
static void drop_stale_reviews(TttSql *sql, int64_t lineage) {
    ttt_sql_prepare(sql,
                    "DELETE FROM reviews WHERE lineage = :lineage AND (setup, moves, swap2)"
                    " NOT IN (SELECT setup, moves, swap2 FROM games WHERE lineage = :lineage)");
    ttt_sql_bind_number(sql, ":lineage", lineage);
    ttt_sql_step(sql);
}

/** Finds a Saving its row. A game that holds nothing has none. */
static void save(TttSql *sql, void *context) {
    Saving *saving = context;
    const TttRecord *record = saving->record;
    const Place own = find_own_row(sql, record);
    const Place twin = find_twin(sql, record, own);
    if (!ttt_row_is_worthwhile(record) && !ttt_row_has_tree(sql, record->lineage)) {
        give_up_row(sql, own);
        drop_stale_reviews(sql, record->lineage);
        saving->place = (Place){0};
    } else if (twin.id == 0 && has_course(sql, own, record)) {
        amend(sql, own, record);
        saving->place = own;
    } else if (ttt_record_status(record) == TTT_PLAYING) {
        saving->place = put_unfinished(sql, saving, own, twin);
    } else {
        saving->place = put_result(sql, saving, own, twin);
    }
}

bool ttt_row_write(TttSql *sql, const TttDatabase *database, const TttRecord *record,
                   int64_t fresh_revision) {
    Saving saving = {
        .record = record, .fresh_revision = fresh_revision, .is_replica = database->listen != NULL};
    save(sql, &saving);
    return saving.place.id != 0;
}

bool ttt_row_save(TttDatabase *database, TttRecord *record, int64_t fresh_revision) {
    Saving saving = {
        .record = record, .fresh_revision = fresh_revision, .is_replica = database->listen != NULL};
    if (!ttt_database_write(database, save, &saving)) {
        return false;
    }
    record->id = saving.place.id;
    record->revision = saving.place.revision;
    return true;
}

void ttt_row_delete(TttSql *sql, int64_t id) {
    ttt_sql_prepare(sql, "SELECT id, lineage, revision FROM games WHERE id = :id");
    ttt_sql_bind_number(sql, ":id", id);
    const Place place = take_place(sql);
    if (place.id != 0) {
        give_up_row(sql, place);
        drop_stale_reviews(sql, place.lineage);
        ttt_sql_prepare(sql, "DELETE FROM edits WHERE " IS_ORPHAN);
        ttt_sql_bind_number(sql, ":lineage", place.lineage);
        ttt_sql_step(sql);
        ttt_sql_prepare(sql, "DELETE FROM seats WHERE " IS_ORPHAN);
        ttt_sql_bind_number(sql, ":lineage", place.lineage);
        ttt_sql_step(sql);
    }
}

void ttt_row_delete_each(TttSql *sql) {
    TttSql writer = {.connection = sql->connection};
    ttt_sql_prepare(&writer, "DELETE FROM games WHERE lineage = :lineage AND revision = :revision");
    ttt_sql_prepare(sql, "SELECT lineage, revision FROM games");
    while (writer.error == SQLITE_OK && ttt_sql_step(sql)) {
        ttt_sql_bind_number(&writer, ":lineage", ttt_sql_number(sql, "lineage"));
        ttt_sql_bind_number(&writer, ":revision", ttt_sql_number(sql, "revision"));
        ttt_sql_step(&writer);
        ttt_sql_rewind(&writer);
    }
    ttt_sql_finish(&writer);
    sql->error = sql->error != SQLITE_OK ? sql->error : writer.error;
}
