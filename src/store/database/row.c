/* Fills and reads a game's columns. A row is trusted no more than a file: anybody may edit it. */
#include "row.h"

#include <string.h>

#include "ttt/core/game.h"
#include "ttt/core/position.h"
#include "ttt/core/setup.h"

/** The places in TTT_ROW_COLUMNS. */
enum {
    WIDTH,
    HEIGHT,
    LINE,
    EXACT,
    GAME,
    OPENING,
    FOREIGN_RULE,
    X_NAME,
    X_LEVEL,
    X_KEY,
    O_NAME,
    O_LEVEL,
    O_KEY,
    SETUP,
    MOVES,
    SWAP2,
    RESIGNED,
    STATUS,
    SCORED,
    DATE,
    PUZZLE,
    FIRST_TO,
    X_WINS,
    O_WINS,
    TIED_GAMES,
    FIRST_SEAT,
    ID,
    LINEAGE,
    REVISION,
};

/** The last second of the year 9999. */
static const int64_t LATEST_DATE = 253402300799;

/** No count in a row is believed beyond this, so that adding to one cannot overflow. */
enum { LARGEST_COUNT = 1000000 };

static const char *const MARK_TAGS[] = {[TTT_X] = "X", [TTT_O] = "O", [TTT_EMPTY] = ""};
static const char SETUP_LETTERS[] = {[TTT_X] = 'X', [TTT_O] = 'O', [TTT_EMPTY] = '.'};

void ttt_row_bind_rules(TttSql *sql, TttRules rules) {
    ttt_sql_bind_number(sql, ":width", rules.width);
    ttt_sql_bind_number(sql, ":height", rules.height);
    ttt_sql_bind_number(sql, ":line", rules.line);
    ttt_sql_bind_number(sql, ":exact", rules.exact);
    ttt_sql_bind_text(sql, ":game", ttt_game_tag(rules.game));
}

/** Binds :setup: a letter for each cell, a space and the first mover; "" for the usual start. */
static void bind_setup(TttSql *sql, const TttBoard *board) {
    char text[TTT_MAX_CELLS + sizeof " X"] = "";
    if (ttt_board_is_set_up(board)) {
        const int cells = ttt_rules_cell_count(board->rules);
        for (int cell = 0; cell < cells; cell++) {
            text[cell] = SETUP_LETTERS[board->setup[cell]];
        }
        text[cells] = ' ';
        text[cells + 1] = SETUP_LETTERS[ttt_board_mover(board, 0)];
    }
    ttt_sql_bind_text(sql, ":setup", text);
}

void ttt_row_bind_course(TttSql *sql, const TttRecord *record) {
    bind_setup(sql, &record->board);
    ttt_sql_bind_text(sql, ":moves", ttt_position_format(&record->board).text);
    ttt_sql_bind_text(sql, ":swap2", ttt_swap2_format(record->swap2).text);
    const TttEnding ending = ttt_record_ending(record);
    const bool is_resigned = ending.cause == TTT_CAUSE_RESIGNATION;
    ttt_sql_bind_text(sql, ":resigned",
                      MARK_TAGS[is_resigned ? ttt_ending_loser(ending) : TTT_EMPTY]);
}

/** Binds the parameters of one player, whose columns start with "x" or "o". */
static void bind_player(TttSql *sql, const TttRecord *record, TttMark mark) {
    const char side = ttt_text_lower(ttt_mark_letter(mark));
    const TttPlayer *player = &record->players[mark];
    ttt_sql_bind_text(sql, ttt_text(":%c_name", side).text, player->name.text);
    ttt_sql_bind_text(sql, ttt_text(":%c_key", side).text, ttt_name_fold(player->name.text).text);
    ttt_sql_bind_text(sql, ttt_text(":%c_level", side).text,
                      ttt_player_has_level(player) ? ttt_level_tag(player->level) : "");
    ttt_sql_bind_number(sql, ttt_text(":%c_wins", side).text, record->series.wins[mark]);
}

void ttt_row_bind(TttSql *sql, const TttRecord *record) {
    ttt_row_bind_rules(sql, record->board.rules);
    ttt_sql_bind_text(sql, ":opening", ttt_opening_tag(record->board.rules.opening));
    ttt_sql_bind_text(sql, ":foreign_rule", record->foreign_rule);
    bind_player(sql, record, TTT_X);
    bind_player(sql, record, TTT_O);
    ttt_row_bind_course(sql, record);
    ttt_sql_bind_text(sql, ":status", ttt_status_tag(ttt_record_status(record)));
    ttt_sql_bind_number(sql, ":scored", record->is_scored && !ttt_board_is_set_up(&record->board));
    ttt_sql_bind_number(sql, ":date", record->date);
    ttt_sql_bind_number(sql, ":puzzle", record->puzzle_length);
    ttt_sql_bind_number(sql, ":first_to", record->series.first_to);
    ttt_sql_bind_number(sql, ":tied_games", record->series.ties);
    ttt_sql_bind_text(sql, ":first_seat", MARK_TAGS[record->series.first_seat]);
}

TttPlayer ttt_row_read_player(const TttSql *sql, int column, TttMark mark) {
    TttLevel level = TTT_EASY;
    if (ttt_level_parse(ttt_sql_text(sql, column + 1), &level)) {
        return ttt_player_computer(level);
    }
    return ttt_player_stranger(ttt_sql_text(sql, column), mark);
}

/** Returns the mark that a letter stands for; TTT_EMPTY for any but X and O. */
static TttMark mark_of(char letter) {
    if (letter == SETUP_LETTERS[TTT_X]) {
        return TTT_X;
    }
    return letter == SETUP_LETTERS[TTT_O] ? TTT_O : TTT_EMPTY;
}

/** Reads a count, which is 0 if it makes no sense. */
static int read_count(const TttSql *sql, int column) {
    const int count = ttt_sql_int(sql, column);
    return count >= 0 && count <= LARGEST_COUNT ? count : 0;
}

/** Puts on an empty board the marks that bind_setup wrote. Returns whether they make sense. */
static bool read_setup(const char *text, TttBoard *board) {
    const int count = ttt_rules_cell_count(board->rules);
    if (strlen(text) != (size_t)count + strlen(" X") || mark_of(text[count + 1]) == TTT_EMPTY) {
        return text[0] == '\0';
    }
    uint8_t cells[TTT_MAX_CELLS] = {0};
    for (int cell = 0; cell < count; cell++) {
        cells[cell] = (uint8_t)mark_of(text[cell]);
    }
    TttText why = {0};
    return ttt_setup_board(board, board->rules, cells, mark_of(text[count + 1]), &why);
}

/** Reads the rules, the set-up marks and the moves. Returns whether all of them make sense. */
static bool read_board(const TttSql *sql, TttBoard *board) {
    TttRules rules = {.width = ttt_sql_int(sql, WIDTH),
                      .height = ttt_sql_int(sql, HEIGHT),
                      .line = ttt_sql_int(sql, LINE),
                      .exact = ttt_sql_number(sql, EXACT) != 0};
    const bool has_rules = ttt_game_parse(ttt_sql_text(sql, GAME), &rules.game) &&
                           ttt_opening_parse(ttt_sql_text(sql, OPENING), &rules.opening) &&
                           ttt_rules_are_valid(rules);
    ttt_board_init(board, has_rules ? rules : ttt_rules_classic());
    TttText why = {0};
    return has_rules && read_setup(ttt_sql_text(sql, SETUP), board) &&
           ttt_position_parse(board, ttt_sql_text(sql, MOVES), &why);
}

bool ttt_row_read(const TttSql *sql, TttRecord *record) {
    const int64_t date = ttt_sql_number(sql, DATE);
    *record = (TttRecord){
        .id = ttt_sql_number(sql, ID),
        .players = {ttt_row_read_player(sql, X_NAME, TTT_X),
                    ttt_row_read_player(sql, O_NAME, TTT_O)},
        .date = date >= -LATEST_DATE && date <= LATEST_DATE ? date : 0,
        .is_scored = ttt_sql_number(sql, SCORED) != 0,
        .lineage = ttt_sql_number(sql, LINEAGE),
        .revision = ttt_sql_number(sql, REVISION),
        .series = {.first_to = read_count(sql, FIRST_TO),
                   .wins = {read_count(sql, X_WINS), read_count(sql, O_WINS)},
                   .ties = read_count(sql, TIED_GAMES),
                   .first_seat =
                       mark_of(ttt_sql_text(sql, FIRST_SEAT)[0]) == TTT_O ? TTT_O : TTT_X},
        .puzzle_length = read_count(sql, PUZZLE),
    };
    ttt_text_copy(record->foreign_rule, sizeof record->foreign_rule,
                  ttt_text_safe(ttt_sql_text(sql, FOREIGN_RULE), TTT_FOREIGN_RULE_SIZE).text);
    const bool is_sound = read_board(sql, &record->board);
    const TttMark resigner = mark_of(ttt_sql_text(sql, RESIGNED)[0]);
    if (resigner != TTT_EMPTY) {
        record->declared = ttt_ending_lost_by(resigner, TTT_CAUSE_RESIGNATION);
    }
    record->swap2 = ttt_swap2_parse(ttt_sql_text(sql, SWAP2), &record->board);
    return is_sound;
}

const char *ttt_row_game_filter(int game) {
    return game < 0 ? NULL : ttt_game_tag((TttGameKind)game);
}
