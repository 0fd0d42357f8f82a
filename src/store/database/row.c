/*
 * A game's row. It is trusted no more than a file, for anybody may edit it; and another copy of the
 * program may have resumed the same game.
 *
 * A row is overwritten only by the record that knows its revision, so no result is lost: any other
 * record branches off into a row of its own. The branches share a lineage, and two of them that
 * take the same course become one row again, so no result is doubled.
 */
#include "row.h"

#include "ttt/core/position.h"
#include "ttt/core/setup.h"

/** The columns that a record fills, each with `prefix` before it: "", or ":" for parameters. */
#define CONTENT(prefix)                                                                            \
    prefix "width," prefix "height," prefix "line," prefix "exact," prefix "game," prefix          \
           "opening," prefix "foreign_rule," prefix "x_name," prefix "x_level," prefix             \
           "x_key," prefix "o_name," prefix "o_level," prefix "o_key," prefix "setup," prefix      \
           "moves," prefix "swap2," prefix "resigned," prefix "status," prefix "scored," prefix    \
           "date," prefix "puzzle," prefix "first_to," prefix "x_wins," prefix "o_wins," prefix    \
           "tied_games," prefix "first_seat"

#define CONTENT_COLUMNS CONTENT("")
#define CONTENT_VALUES CONTENT(":")
#define NEXT_RECENCY "(SELECT coalesce(max(recency), 0) + 1 FROM games)"
#define IS_OWN_ROW "(id = :id AND revision = :revision)"

/** Holds for a row whose game has gone just as the one that bind_course has bound. */
#define HAS_SAME_COURSE "(setup, moves, swap2, resigned) = (:setup, :moves, :swap2, :resigned)"

/** The last second of the year 9999. */
static const int64_t LATEST_DATE = 253402300799;

/** No count in a row is believed beyond this, so that adding to one cannot overflow. */
enum { LARGEST_COUNT = 1000000 };

static const char *const MARK_TAGS[] = {[TTT_X] = "X", [TTT_O] = "O", [TTT_EMPTY] = ""};

/** The revision of a record that may not overwrite its row. No row has it. */
enum { NO_REVISION = 0 };

/** A game on its way into the database. */
typedef struct {
    const TttRecord *record;
    int64_t fresh_revision;
    int64_t id;       /**< Where it went. */
    int64_t revision; /**< What the record knows of that row from now on. */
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

/** Returns who has resigned, or TTT_EMPTY. The board and this are all that a row has of a cause. */
static TttMark resigner_of(TttEnding ending) {
    return ending.cause == TTT_CAUSE_RESIGNATION ? ttt_ending_loser(ending) : TTT_EMPTY;
}

/** Binds the parameters of HAS_SAME_COURSE. */
static void bind_course(TttSql *sql, const TttRecord *record) {
    const bool is_set_up = ttt_board_is_set_up(&record->board);
    ttt_sql_bind_text(sql, ":setup", is_set_up ? ttt_setup_format(&record->board).text : "");
    ttt_sql_bind_text(sql, ":moves", ttt_position_format(&record->board).text);
    ttt_sql_bind_text(sql, ":swap2", ttt_swap2_format(record->swap2).text);
    ttt_sql_bind_text(sql, ":resigned", MARK_TAGS[resigner_of(ttt_record_ending(record))]);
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
    ttt_sql_bind_text(sql, ":status", ttt_status_tag(ttt_record_status(record)));
    ttt_sql_bind_number(sql, ":scored", record->is_scored && !ttt_board_is_set_up(&record->board));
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
    const TttMark resigner = ttt_setup_mark(ttt_sql_text(sql, "resigned")[0]);
    if (resigner != TTT_EMPTY) {
        record->declared = ttt_ending_lost_by(resigner, TTT_CAUSE_RESIGNATION);
    }
    record->swap2 = ttt_swap2_parse(ttt_sql_text(sql, "swap2"), &record->board);
    return is_sound;
}

bool ttt_row_is_worthwhile(const TttRecord *record) {
    const TttSeries *series = &record->series;
    const bool is_in_match =
        series->first_to > 0 && series->wins[TTT_X] + series->wins[TTT_O] + series->ties > 0;
    return record->board.move_count > 0 || ttt_board_is_set_up(&record->board) ||
           record->declared.cause != TTT_CAUSE_NONE || is_in_match;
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
    saving->id = ttt_sql_number(sql, "id");
    saving->revision = ttt_sql_number(sql, "revision");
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
                         " AND " HAS_SAME_COURSE " AND NOT " IS_OWN_ROW " LIMIT 1");
    ttt_sql_bind_number(sql, ":lineage", saving->record->lineage);
    bind_course(sql, saving->record);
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
                         " recency = iif(" HAS_SAME_COURSE ", recency, " NEXT_RECENCY "),"
                         " revision = iif(" HAS_SAME_COURSE ", revision, :fresh_revision)"
                         " WHERE " IS_OWN_ROW " RETURNING id, revision");
    bind_content(sql, saving->record);
    ttt_sql_bind_number(sql, ":fresh_revision", saving->fresh_revision);
    bind_own_row(sql, saving->record);
    return take_place(sql, saving);
}

/** Gives the record a new row. */
static void insert(TttSql *sql, Saving *saving) {
    ttt_sql_prepare(sql, "INSERT INTO games (" CONTENT_COLUMNS ", recency, lineage, revision)"
                         " VALUES (" CONTENT_VALUES ", " NEXT_RECENCY ", :lineage, :fresh_revision)"
                         " RETURNING id, revision");
    bind_content(sql, saving->record);
    ttt_sql_bind_number(sql, ":fresh_revision", saving->fresh_revision);
    ttt_sql_bind_number(sql, ":lineage", saving->record->lineage);
    take_place(sql, saving);
}

/** Tells whether a tree is stored beside a game. */
static bool has_tree(TttSql *sql, const TttRecord *record) {
    ttt_sql_prepare(sql, "SELECT 1 FROM edits WHERE lineage = :lineage");
    ttt_sql_bind_number(sql, ":lineage", record->lineage);
    return ttt_sql_step(sql);
}

/** Finds a Saving its row. A game that holds nothing has none. */
static void save(TttSql *sql, void *context) {
    Saving *saving = context;
    if (!ttt_row_is_worthwhile(saving->record) && !has_tree(sql, saving->record)) {
        give_up_row(sql, saving->record);
    } else if (!join_twin(sql, saving) && !update(sql, saving)) {
        insert(sql, saving);
    }
}

bool ttt_row_save(TttDatabase *database, TttRecord *record, int64_t fresh_revision) {
    Saving saving = {.record = record, .fresh_revision = fresh_revision};
    if (!ttt_database_write(database, save, &saving)) {
        return false;
    }
    record->id = saving.id;
    record->revision = saving.revision;
    return true;
}
