/* Reads and writes the properties about a whole game. The options fill in what they leave out. */
#include "sgf_info.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "config.h"
#include "rule_names.h"
#include "sgf_clock.h"
#include "ttt/core/setup.h"
#include "ttt/core/system.h"

/** How AP starts in the files that this program writes. */
#define OWN_APPLICATION "tictactoe:"

/** Five in a row is game 4, but its programs also write Go's number, and 5. */
enum { GAME_GO = 1, GAME_GOMOKU = 4, GAME_RENJU = 5 };

/** The side of a classic board whose file does not give one. */
enum { DEFAULT_SIDE = 15 };

/** The properties that are written afresh. Those from PB to RE differ between a tree's games. */
enum { FF, CA, AP, GM, SZ, RU, PB, PW, BR, WR, DT, RE };
enum { TTRULES = RE + 1, TTSWAP, TTPUZZLE, TTLINE, TTCLOCK, TTCAUSE, PROPERTY_COUNT };

static const char *const NAMES[PROPERTY_COUNT] = {
    "FF", "CA", "AP", "GM",      "SZ",     "RU",       "PB",     "PW",          "BR",
    "WR", "DT", "RE", "TTRULES", "TTSWAP", "TTPUZZLE", "TTLINE", TTT_SGF_CLOCK, "TTCAUSE"};

/** Stands in a tree's root before a file's own result, and names the game for which that holds. */
static const char KEPT_FOR[] = "TTFOR";

/** What a root keeps of its file's game, in this order at the start of its unused properties. */
typedef struct {
    TttSgfValue game; /**< The value of KEPT_FOR. */
    TttSgfValue result;
    TttSgfValue result_line;
    TttSgfValue date;
    const char *rest;
} Kept;

/** The properties that FF[3] and FF[4] define. Any other that is not ours is named in a note. */
static const char KNOWN_PROPERTIES[] =
    " AB AE AN AP AR AW B BL BM BR BS BT C CA CH CP CR DD DM DO DT EL EV EX FF FG GB GC GM GN GW HA"
    " HO ID IT KM KO L LB LN LT M MA MN N OB OM ON OP OT OV OW PB PC PL PM PW RE RG RO RU SC SE SI"
    " SL SO SQ ST SZ TB TC TE TM TR TW UC US V VW W WL WR WS WT ";

/** "Void" is SGF's word for a game that was suspended. */
static const char *const RESULTS[] = {
    [TTT_PLAYING] = "Void", [TTT_X_WON] = "B+", [TTT_O_WON] = "W+", [TTT_TIE] = "0"};

/**
 * What RE adds for each declared ending, and what TTCAUSE says. Without that, another program's win
 * on time or tie opens as the unfinished game that its moves are.
 */
static const struct {
    const char *suffix;
    const char *tag;
} CAUSES[] = {[TTT_CAUSE_NONE] = {"", ""},
              [TTT_CAUSE_BOARD] = {"", ""},
              [TTT_CAUSE_RESIGNATION] = {"R", ""},
              [TTT_CAUSE_TIME] = {"T", "time"},
              [TTT_CAUSE_AGREEMENT] = {"", "agreement"}};

/** What the first pass has seen. */
typedef struct {
    TttReading *reading;
    TttSgfInfo info;
    TttSgfValue values[PROPERTY_COUNT]; /**< The last of each on the main line. */
    int width;                          /**< 0 if it is not stated. */
    int height;
    int rules_line;
    int too_deep_line; /**< Where the variations first pass the limit; or 0. */
    bool is_past_main_line;
    bool has_variations;
    bool has_stray_text;
    bool has_unknown_property;
    int stone_count; /**< The moves and set-up marks of the main line. */
    int stones_in_node;
    bool has_lone_stones; /**< Some of those are set-up marks. */
    bool is_in_turn;      /**< Each is alone in its node, black first, and the sides alternate. */
    TttMark named_turn;   /**< What PL has said, in or after the node of the last stone. */
    bool is_turn_in_node;
} Survey;

/** Refuses the file for the property at hand. */
static void refuse(const TttSgfScanner *scanner, Survey *survey, const char *cause) {
    ttt_reading_refuse(survey->reading, scanner->token_line, ttt_sgf_message(scanner, cause).text);
}

/** GM, which says what game this is. */
static void read_kind(const TttSgfScanner *scanner, const char *value, Survey *survey) {
    int kind = GAME_GOMOKU;
    if (ttt_scan_number(&value, &kind) && kind != GAME_GO && kind != GAME_GOMOKU &&
        kind != GAME_RENJU) {
        refuse(scanner, survey, _("This is a record of another kind of game."));
    }
}

/** SZ: one side, or "columns:rows". */
static void read_size(const TttSgfScanner *scanner, const char *value, Survey *survey) {
    const char *next = value;
    int width = 0;
    bool is_size = ttt_scan_number(&next, &width);
    int height = width;
    if (ttt_scan_word(&next, ":")) {
        is_size = is_size && ttt_scan_number(&next, &height);
    }
    if (is_size && *next == '\0') {
        ttt_reading_check_size(survey->reading, scanner->token_line, width, height, value);
        survey->width = width;
        survey->height = height;
    } else if (value[0] != '\0') {
        refuse(scanner, survey, _("This is not a board size, as SZ[15] or SZ[7:6] would be."));
    }
}

/** DT, if it starts with a whole date. Noon keeps the day the same when the clocks change. */
static void read_date(const TttSgfScanner *scanner, const char *value, Survey *survey) {
    int year = 0;
    int month = 0;
    int day = 0;
    if (ttt_scan_number(&value, &year) && ttt_scan_word(&value, "-") &&
        ttt_scan_number(&value, &month) && ttt_scan_word(&value, "-") &&
        ttt_scan_number(&value, &day) && year >= 0 && year <= 9999 && month >= 1 && month <= 12 &&
        day >= 1 && day <= 31 && survey->reading->record.date == 0) {
        struct tm noon = {.tm_year = year - 1900,
                          .tm_mon = month - 1,
                          .tm_mday = day,
                          .tm_hour = 12,
                          .tm_isdst = -1};
        const time_t moment = mktime(&noon);
        survey->reading->record.date = moment != (time_t)-1 ? moment : 0;
    }
    if (survey->reading->record.date == 0 || *value != '\0') {
        survey->info.date = ttt_sgf_value(scanner);
    }
}

/** Returns the ending that RE and TTCAUSE declare, as "B+Resign" does. Else the moves decide. */
static TttEnding read_result(const char *result, const char *cause_tag) {
    static const TttEnding declarable[] = {{TTT_X_WON, TTT_CAUSE_RESIGNATION},
                                           {TTT_O_WON, TTT_CAUSE_RESIGNATION},
                                           {TTT_X_WON, TTT_CAUSE_TIME},
                                           {TTT_O_WON, TTT_CAUSE_TIME},
                                           {TTT_TIE, TTT_CAUSE_AGREEMENT}};
    for (int index = 0; index < TTT_COUNT(declarable); index++) {
        const TttEnding ending = declarable[index];
        const char *rest = result;
        if (ttt_scan_word(&rest, RESULTS[ending.status]) &&
            ttt_scan_word(&rest, CAUSES[ending.cause].suffix) &&
            ttt_text_starts_with(cause_tag, CAUSES[ending.cause].tag)) {
            return ending;
        }
    }
    return (TttEnding){0};
}

/** Returns the property at hand, or PROPERTY_COUNT. */
static int find_property(const TttSgfScanner *scanner) {
    int property = 0;
    while (property < PROPERTY_COUNT && !ttt_sgf_is(scanner, NAMES[property])) {
        property++;
    }
    return property;
}

/** Tells whether a property is one that each game of a merged tree has for itself. */
static bool is_of_one_game(int property) {
    return property >= PB && property <= RE;
}

bool ttt_sgf_info_uses(const TttSgfScanner *scanner, bool is_in_side_line) {
    const int property = find_property(scanner);
    TttLevel level = TTT_EASY;
    if (is_in_side_line && (is_of_one_game(property) || property == RU)) {
        return false;
    }
    if (property == BR || property == WR) {
        return scanner->length == 0 || ttt_level_parse(ttt_sgf_value(scanner).text, &level);
    }
    return property < PROPERTY_COUNT;
}

bool ttt_sgf_info_is_in(const char *unused) {
    TttSgfScanner scanner = {.next = unused, .depth = 1};
    bool is_found = false;
    while (!is_found && ttt_sgf_scan(&scanner)) {
        // A rank that is no level of ours is unused on the main line too.
        const int property = find_property(&scanner);
        is_found = is_of_one_game(property) && property != BR && property != WR;
    }
    return is_found;
}

/** Notes the value at hand, if it is about the whole game. */
static void read_property(const TttSgfScanner *scanner, Survey *survey) {
    const int property = find_property(scanner);
    if (property == PROPERTY_COUNT || !ttt_reading_is_sound(survey->reading)) {
        return;
    }
    survey->values[property] = ttt_sgf_value(scanner);
    const char *value = survey->values[property].text;
    int length = 0;
    if (property == GM) {
        read_kind(scanner, value, survey);
    } else if (property == SZ) {
        read_size(scanner, value, survey);
    } else if (property == DT) {
        read_date(scanner, value, survey);
    } else if (property == RE || property == TTCAUSE) {
        survey->reading->record.declared =
            read_result(survey->values[RE].text, survey->values[TTCAUSE].text);
    } else if (property == TTCLOCK) {
        ttt_sgf_clock_read(value, &survey->reading->record.clock);
    } else if (property == RU || property == TTRULES) {
        survey->rules_line = scanner->token_line;
    } else if (property == TTPUZZLE && ttt_scan_number(&value, &length) && length > 0 &&
               length <= TTT_MAX_CELLS) {
        survey->reading->record.puzzle_length = length;
    }
}

/** Returns the file's rules, with the user's word for what it leaves unsaid. */
static TttRuleChoices choose(const Survey *survey, TttNamedRules rules) {
    const TttRuleChoices given = survey->reading->context.given;
    TttRuleChoices choices = rules.choices.has_game ? rules.choices : given;
    if (rules.choices.opening != TTT_OPENING_FREE) {
        choices.opening = rules.choices.opening;
    }
    if (survey->width != 0) {
        choices.width = survey->width;
        choices.height = survey->height;
    } else if (given.width != 0 && ttt_game_is_resizable(choices.game)) {
        choices.width = given.width;
        choices.height = given.height;
    } else if (choices.game == TTT_GAME_CLASSIC) {
        choices.width = DEFAULT_SIDE;
        choices.height = DEFAULT_SIDE;
    }
    return choices;
}

/** Reads words for rules. A game or opening that we do not play on the file's board is foreign. */
static TttNamedRules understand(const Survey *survey, const char *words) {
    const TttNamedRules stated = ttt_rule_names_parse(words);
    return ttt_rule_names_fit(stated, choose(survey, stated));
}

/** Returns a side's player: the computer only if both the name and the rank say so. */
static TttPlayer player_of(const Survey *survey, TttMark mark) {
    const char *name = survey->values[mark == TTT_X ? PB : PW].text;
    const char *rank = survey->values[mark == TTT_X ? BR : WR].text;
    TttLevel level = TTT_EASY;
    return strcmp(name, TTT_COMPUTER_NAME) == 0 && ttt_level_parse(rank, &level)
               ? ttt_player_computer(level)
               : ttt_player_stranger(name, mark);
}

/** Gives the record its players and an empty board, unless the file is refused. */
static void begin_record(const Survey *survey) {
    TttReading *reading = survey->reading;
    TttRecord *record = &reading->record;
    // A word in GM, where a number belongs, is taken for the rule.
    const char *kind = survey->values[GM].text;
    const bool is_in_kind = survey->values[RU].text[0] == '\0' && ttt_text_is_letter(*kind);
    const char *words = is_in_kind ? kind : survey->values[RU].text;
    const TttNamedRules named = understand(survey, words);
    const TttNamedRules played = understand(survey, survey->values[TTRULES].text);
    const TttNamedRules rules = played.choices.has_game ? played : named;
    if (!ttt_reading_begin(reading, rules.choices.has_game ? survey->rules_line : TTT_WHOLE_FILE,
                           choose(survey, rules))) {
        return;
    }
    record->players[TTT_X] = player_of(survey, TTT_X);
    record->players[TTT_O] = player_of(survey, TTT_O);
    if (named.is_foreign) {
        ttt_reading_note_foreign_rule(reading, words);
    }
}

/** Returns the side whose turn it is, if every stone so far was a move. */
static TttMark turn_of(const Survey *survey) {
    return survey->stone_count % 2 == 0 ? TTT_X : TTT_O;
}

/** Follows the main line's stones, for one program stores each move as a lone AB or AW. */
static void count_stone(const TttSgfScanner *scanner, Survey *survey) {
    const bool is_setup = ttt_sgf_is_setup(scanner) && scanner->length > 0;
    if (ttt_sgf_is(scanner, "PL")) {
        survey->named_turn = ttt_sgf_named_turn(scanner);
        survey->is_turn_in_node = true;
    } else if (is_setup || ttt_sgf_is_move(scanner)) {
        survey->is_in_turn = survey->is_in_turn && survey->stones_in_node == 0 &&
                             ttt_sgf_side(scanner->name) == turn_of(survey) &&
                             memchr(scanner->text, ':', scanner->length) == NULL;
        survey->has_lone_stones = survey->has_lone_stones || is_setup;
        survey->named_turn = survey->is_turn_in_node && is_setup ? survey->named_turn : TTT_EMPTY;
        survey->stones_in_node++;
        survey->stone_count++;
    }
}

/** Tells what the file's set-up properties mean. */
static TttSgfDialect dialect_of(const Survey *survey) {
    if (ttt_text_starts_with(survey->values[AP].text, OWN_APPLICATION)) {
        return TTT_SGF_OWN;
    }
    const bool fits_turn = survey->named_turn == TTT_EMPTY || survey->named_turn == turn_of(survey);
    return survey->has_lone_stones && survey->is_in_turn && fits_turn ? TTT_SGF_STONES_ARE_MOVES
                                                                      : TTT_SGF_STANDARD;
}

int ttt_sgf_headroom(TttSgfDialect dialect) {
    return dialect == TTT_SGF_OWN ? TTT_GAMEFILE_OWN_HEADROOM : 1;
}

/** Names the first property that is not SGF's. */
static void note_unknown_property(const TttSgfScanner *scanner, Survey *survey) {
    if (survey->has_unknown_property || !scanner->is_first_value || ttt_sgf_is_move(scanner)) {
        return;
    }
    char spaced[sizeof scanner->name + 2] = "";
    (void)snprintf(spaced, sizeof spaced, " %s ", scanner->name);
    if (strstr(KNOWN_PROPERTIES, spaced) == NULL && find_property(scanner) == PROPERTY_COUNT) {
        survey->has_unknown_property = true;
        const TttText note =
            ttt_sgf_message(scanner, _("This property is unknown, and was passed over."));
        ttt_reading_note(survey->reading, note.text);
    }
}

/** Quotes the first text that is not SGF. */
static void note_stray_text(const TttSgfScanner *scanner, Survey *survey) {
    if (!survey->has_stray_text) {
        survey->has_stray_text = true;
        const size_t more = strcspn(scanner->next, "\n;()");
        const TttText quote = ttt_text("%.*s", (int)(scanner->length + more), scanner->text);
        const TttText note =
            ttt_text(_("“%s”, in line %d, is not SGF, and was left out."),
                     ttt_text_safe(quote.text, TTT_QUOTE_LENGTH).text, scanner->token_line);
        ttt_reading_note(survey->reading, note.text);
    }
}

/** Takes in one token. */
static void survey_token(const TttSgfScanner *scanner, Survey *survey) {
    if (scanner->token == TTT_SGF_VALUE) {
        note_unknown_property(scanner, survey);
        if (!survey->is_past_main_line) {
            read_property(scanner, survey);
            count_stone(scanner, survey);
        }
    } else if (scanner->token == TTT_SGF_STRAY) {
        note_stray_text(scanner, survey);
    } else if (scanner->token == TTT_SGF_CLOSE) {
        survey->is_past_main_line = true;
    } else {
        survey->has_variations = survey->has_variations || survey->is_past_main_line;
        survey->stones_in_node = 0;
        survey->is_turn_in_node = false;
    }
}

/** Passes a token, and notes where the limit on depth is first passed. */
static bool scan(TttSgfScanner *scanner, Survey *survey) {
    const bool has_token = ttt_sgf_scan(scanner);
    if (survey->too_deep_line == 0 && scanner->depth > TTT_GAMEFILE_MOST_DEPTH &&
        scanner->depth > TTT_GAMEFILE_MOST_DEPTH * ttt_sgf_headroom(dialect_of(survey))) {
        survey->too_deep_line = scanner->token_line;
    }
    return has_token && survey->too_deep_line == 0;
}

/** Passes any later games. They are held to the limit on depth, but no other fault matters. */
static bool skip_later_games(TttSgfScanner *scanner, Survey *survey) {
    bool has_more = false;
    bool is_inside = ttt_sgf_enter_game(scanner);
    while (is_inside) {
        has_more = true;
        is_inside = scan(scanner, survey) || (scanner->depth == 0 && ttt_sgf_enter_game(scanner));
    }
    return has_more;
}

TttSgfInfo ttt_sgf_info_read(TttSgfScanner scanner, TttReading *reading) {
    Survey survey = {.reading = reading, .is_in_turn = true, .named_turn = TTT_EMPTY};
    while (scan(&scanner, &survey)) {
        survey_token(&scanner, &survey);
    }
    const bool is_closed = scanner.depth == 0;
    const bool has_more = is_closed && skip_later_games(&scanner, &survey);
    if (survey.too_deep_line != 0) {
        const TttText fault =
            ttt_text(_("The variations are nested too deep. The limit is %d."), scanner.depth - 1);
        ttt_reading_refuse(reading, survey.too_deep_line, fault.text);
    } else if (!is_closed) {
        ttt_reading_refuse(reading, scanner.token_line,
                           _("The file is cut short: a closing “]” or “)” is missing."));
    } else if (has_more) {
        ttt_reading_note_more_games(reading);
    }
    if (survey.has_variations) {
        ttt_reading_note(reading,
                         _("The file holds variations. The first, its main line, was opened."));
    }
    begin_record(&survey);
    survey.info.dialect = dialect_of(&survey);
    survey.info.swap2 = survey.values[TTSWAP];
    survey.info.result = survey.values[RE];
    survey.info.result_line = survey.values[TTLINE];
    return survey.info;
}

/** Adds a property to the root's unused ones, unless its value is empty. */
static void keep_unused(TttReading *reading, const char *name, const char *value) {
    if (value[0] == '\0' || !ttt_reading_is_sound(reading)) {
        return;
    }
    TttMemoryStream memory = {0};
    bool is_made = ttt_memory_stream_open(&memory);
    if (is_made) {
        ttt_sgf_write_text(memory.file, name, value);
        (void)fputs(ttt_tree_unused_properties(reading->tree, TTT_ROOT_NODE), memory.file);
        is_made = ttt_memory_stream_close(&memory);
    }
    if (!is_made || !ttt_tree_set_unused_properties(reading->tree, TTT_ROOT_NODE, memory.bytes)) {
        ttt_reading_refuse(reading, TTT_WHOLE_FILE, strerror(ENOMEM));
    }
    free(memory.bytes);
}

/** Returns a short name for a game's course: its number of moves, and a checksum of them. */
static TttSgfValue line_name(const TttBoard *board) {
    const uint32_t fnv_basis = 2166136261U;
    const uint32_t fnv_prime = 16777619U;
    uint32_t sum = fnv_basis;
    const TttText start = ttt_setup_format(board);
    for (const char *letter = start.text; *letter != '\0'; letter++) {
        sum = (sum ^ (uint8_t)*letter) * fnv_prime;
    }
    for (int index = 0; index < board->move_count; index++) {
        sum = (sum ^ (uint32_t)board->moves[index]) * fnv_prime;
    }
    TttSgfValue name = {0};
    (void)snprintf(name.text, sizeof name.text, "%d-%08lx", board->move_count, (unsigned long)sum);
    return name;
}

/** Notes a result that names another winner than the finished game has. */
static void check_result(const char *result, TttReading *reading) {
    static const struct {
        const char *start;
        TttStatus status;
    } spellings[] = {{"0", TTT_TIE},     {"Draw", TTT_TIE}, {"1/2", TTT_TIE},  {"B", TTT_X_WON},
                     {"1-0", TTT_X_WON}, {"W", TTT_O_WON},  {"0-1", TTT_O_WON}};
    TttStatus stated = TTT_PLAYING;
    for (int index = 0; index < TTT_COUNT(spellings); index++) {
        stated =
            ttt_text_starts_with(result, spellings[index].start) ? spellings[index].status : stated;
    }
    const TttBoard *board = &reading->record.board;
    if (stated != TTT_PLAYING && board->status != TTT_PLAYING && stated != board->status) {
        const TttText note = ttt_text(
            // TRANSLATORS: two results as SGF spells them, such as W+F and B+; then the rules.
            _("The file gives the result %s, but its moves end in %s under these rules: %s."),
            ttt_text_safe(result, TTT_QUOTE_LENGTH).text, RESULTS[board->status],
            ttt_rules_label(board->rules).text);
        ttt_reading_note(reading, note.text);
    }
}

void ttt_sgf_info_finish(const TttSgfInfo *info, TttReading *reading) {
    TttRecord *record = &reading->record;
    const TttSgfValue game = line_name(&record->board);
    const char *line = info->result_line.text;
    const bool is_of_side_line = *line != '\0' && strcmp(line, game.text) != 0;
    record->swap2 = ttt_swap2_parse(info->swap2.text, &record->board);
    if (record->board.status != TTT_PLAYING || is_of_side_line) {
        record->declared = (TttEnding){0};
    }
    if (ttt_record_status(record) != TTT_PLAYING) {
        record->puzzle_length = 0;
    }
    check_result(is_of_side_line ? "" : info->result.text, reading);
    // Each goes before the last, so this is the order of Kept, backwards.
    keep_unused(reading, "DT", info->date.text);
    if ((ttt_record_status(record) == TTT_PLAYING || is_of_side_line) &&
        info->result.text[0] != '\0' && !ttt_text_is_keyword(info->result.text, "Void")) {
        keep_unused(reading, NAMES[TTLINE], is_of_side_line ? line : "");
        keep_unused(reading, "RE", info->result.text);
        keep_unused(reading, KEPT_FOR, game.text);
    }
}

/** Writes the board's size and the rules. A foreign rule stays as its file had it. */
static void write_rules(FILE *file, TttRules rules, const char *foreign_rule) {
    if (rules.width == rules.height) {
        (void)fprintf(file, "SZ[%d]", rules.width);
    } else {
        (void)fprintf(file, "SZ[%d:%d]", rules.width, rules.height);
    }
    const TttText words = ttt_rule_names_format(rules);
    ttt_sgf_write_text(file, "RU", foreign_rule[0] != '\0' ? foreign_rule : words.text);
    if (foreign_rule[0] != '\0' &&
        !ttt_rules_equal(rules, ttt_rules_for_size(rules.width, rules.height))) {
        ttt_sgf_write_text(file, "TTRULES", words.text);
    }
}

/** Writes the day of the game; today, if that is not known. */
static void write_date(FILE *file, int64_t date) {
    struct tm day = {0};
    char text[sizeof "2000-01-01"] = "";
    if (ttt_system_local_time(date != 0 ? date : time(NULL), &day) &&
        strftime(text, sizeof text, "%Y-%m-%d", &day) > 0) {
        ttt_sgf_write_text(file, "DT", text);
    }
}

/** Moves past the property at the start of some SGF, if it has this name. Returns its value. */
static TttSgfValue take_property(const char **sgf, const char *name) {
    TttSgfScanner scanner = {.next = *sgf, .depth = 1};
    if (!ttt_sgf_scan(&scanner) || !ttt_sgf_is(&scanner, name)) {
        return (TttSgfValue){0};
    }
    *sgf = scanner.next;
    return ttt_sgf_value(&scanner);
}

/** Takes a root's unused properties apart. */
static Kept kept_in(const char *unused) {
    Kept kept = {.rest = unused};
    kept.game = take_property(&kept.rest, KEPT_FOR);
    kept.result = take_property(&kept.rest, "RE");
    kept.result_line = take_property(&kept.rest, NAMES[TTLINE]);
    kept.date = take_property(&kept.rest, "DT");
    return kept;
}

const char *ttt_sgf_info_skip_kept(const char *unused) {
    return kept_in(unused).rest;
}

/** Spells how a game ends. */
static TttText spell_result(const TttBoard *board, TttEnding ending) {
    return ttt_text("%s%s", RESULTS[ending.status],
                    board->is_forfeit ? "F" : CAUSES[ending.cause].suffix);
}

/**
 * Writes the game's result, or without one that of the line which ends at `end`. A file's own, such
 * as a win on time, holds while the moves are the file's. A result that is not that line's says so.
 */
static void write_ending(FILE *file, const TttRecord *record, const TttBoard *end,
                         const Kept *kept) {
    const TttSgfValue game = line_name(&record->board);
    const bool is_game = strcmp(game.text, line_name(end).text) == 0;
    const bool is_kept =
        strcmp(game.text, kept->game.text) == 0 && record->declared.cause == TTT_CAUSE_NONE;
    const char *line = is_game ? "" : game.text;
    if (is_kept) {
        ttt_sgf_write_text(file, "RE", kept->result.text);
        line = kept->result_line.text[0] != '\0' ? kept->result_line.text : line;
    } else if (ttt_record_status(record) != TTT_PLAYING) {
        ttt_sgf_write_text(file, "RE",
                           spell_result(&record->board, ttt_record_ending(record)).text);
        ttt_sgf_write_text(file, NAMES[TTCAUSE], CAUSES[ttt_record_ending(record).cause].tag);
    } else {
        ttt_sgf_write_text(file, "RE", spell_result(end, (TttEnding){.status = end->status}).text);
        line = "";
    }
    ttt_sgf_write_text(file, NAMES[TTLINE], line);
    if (is_game && record->puzzle_length > 0) {
        (void)fprintf(file, "TTPUZZLE[%d]", record->puzzle_length);
    }
}

void ttt_sgf_info_write_rules(FILE *file, const TttRecord *record) {
    (void)fputs("FF[4]GM[4]CA[UTF-8]AP[" OWN_APPLICATION TTT_VERSION "]", file);
    write_rules(file, record->board.rules, record->foreign_rule);
    ttt_sgf_write_text(file, "TTSWAP", ttt_swap2_format(record->swap2).text);
    ttt_sgf_clock_write(file, &record->clock);
    (void)fputc('\n', file);
}

void ttt_sgf_info_write_game(FILE *file, const TttRecord *record, const TttTree *tree,
                             bool is_root) {
    for (TttMark mark = TTT_X; mark <= TTT_O; mark++) {
        const TttPlayer *player = &record->players[mark];
        ttt_sgf_write_text(file, mark == TTT_X ? "PB" : "PW", player->name.text);
        ttt_sgf_write_text(file, mark == TTT_X ? "BR" : "WR", ttt_player_level_tag(player));
    }
    // A reader takes the root's result for that of the main line, which may stop at the game's end.
    const int game_end = ttt_tree_game_end(tree);
    const bool is_main = ttt_tree_ends_game(tree, game_end, &record->board) &&
                         ttt_tree_is_on_main_line(tree, game_end);
    TttBoard end = record->board;
    if (is_root && !is_main) {
        ttt_tree_board(tree, ttt_tree_line_end(tree, TTT_ROOT_NODE), &end);
    }
    const Kept kept = kept_in(ttt_tree_unused_properties(tree, TTT_ROOT_NODE));
    write_ending(file, record, &end, &kept);
    ttt_sgf_write_text(file, "DT", kept.date.text);
    if (kept.date.text[0] == '\0') {
        write_date(file, record->date);
    }
}
