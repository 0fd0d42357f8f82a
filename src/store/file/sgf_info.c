/* Reads and writes the properties about a whole game. The options fill in what they leave out. */
#include "sgf_info.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "config.h"
#include "ttt/core/reader.h"
#include "ttt/core/system.h"

/** How AP starts in the files that this program writes. */
#define OWN_APPLICATION "tictactoe:"
#define EXACTLY "exactly "
#define IN_A_ROW "in a row"
/** What RE adds to a win by resignation. */
#define RESIGNED "R"

/** Five in a row is game 4, but its programs also write Go's number, and 5. */
enum { GAME_GO = 1, GAME_GOMOKU = 4, GAME_RENJU = 5 };

/** The side of a classic board whose file does not give one. */
enum { DEFAULT_SIDE = 15 };

/** The properties that are written afresh. The last three are our own. */
enum { FF, CA, AP, GM, SZ, RU, PB, PW, BR, WR, DT, RE, TTRULES, TTSWAP, TTPUZZLE, PROPERTY_COUNT };

static const char *const NAMES[PROPERTY_COUNT] = {"FF", "CA", "AP",      "GM",     "SZ",
                                                  "RU", "PB", "PW",      "BR",     "WR",
                                                  "DT", "RE", "TTRULES", "TTSWAP", "TTPUZZLE"};

/** The properties that FF[3] and FF[4] define. Any other that is not ours is named in a note. */
static const char KNOWN_PROPERTIES[] =
    " AB AE AN AP AR AW B BL BM BR BS BT C CA CH CP CR DD DM DO DT EL EV EX FF FG GB GC GM GN GW HA"
    " HO ID IT KM KO L LB LN LT M MA MN N OB OM ON OP OT OV OW PB PC PL PM PW RE RG RO RU SC SE SI"
    " SL SO SQ ST SZ TB TC TE TM TR TW UC US V VW W WL WR WS WT ";

/** Other programs' words for plain five in a row. They leave the rule to the options. */
static const char *const PLAIN_WORDS[] = {"", "0", "gomoku", "freestyle", "free-style"};

/** "Void" is SGF's word for a game that was suspended. */
static const char *const RESULTS[] = {
    [TTT_PLAYING] = "Void", [TTT_X_WON] = "B+", [TTT_O_WON] = "W+", [TTT_TIE] = "0"};

/** What RU says. The standard has no words for these games, so they are our own. */
typedef struct {
    TttRuleChoices choices; /**< Without a size. If they have a game, they settle all but that. */
    bool is_foreign;        /**< It has words that are not ours. */
} StatedRules;

/** What the first pass has seen. */
typedef struct {
    TttReading *reading;
    TttSgfInfo info;
    TttSgfValue values[PROPERTY_COUNT]; /**< The last of each on the main line. */
    int width;                          /**< 0 if it is not stated. */
    int height;
    int rules_line;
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

/** Reads "5 in a row" or "exactly 5 in a row". Returns false for anything else. */
static bool read_line(const char *item, StatedRules *rules) {
    const bool is_exact = ttt_scan_word(&item, EXACTLY);
    int line = 0;
    if (!ttt_scan_number(&item, &line) || !ttt_text_is_keyword(item, IN_A_ROW)) {
        return false;
    }
    // Zero would mean "not given", and has to be refused like any other line that is too short.
    rules->choices.line = line != 0 ? line : -1;
    rules->choices.exact = is_exact;
    rules->choices.has_game = true; // The classic one, unless another is named.
    return true;
}

/** Reads a game's tag. More words after it, as in "Renju (RIF)", are foreign. */
static bool read_game(const char *item, StatedRules *rules) {
    for (int game = 0; game < TTT_GAME_COUNT; game++) {
        if (ttt_scan_word(&item, ttt_game_tag((TttGameKind)game))) {
            rules->choices.game = (TttGameKind)game;
            rules->choices.has_game = true;
            return *item == '\0';
        }
    }
    return false;
}

/** Reads one item of the list. Returns whether all of it was understood. */
static bool read_item(const char *item, StatedRules *rules) {
    for (int index = 0; index < TTT_COUNT(PLAIN_WORDS); index++) {
        if (ttt_text_is_keyword(item, PLAIN_WORDS[index])) {
            return true;
        }
    }
    return ttt_opening_parse(item, &rules->choices.opening) || read_line(item, rules) ||
           read_game(item, rules);
}

/** Reads RU: a list with commas, such as "Renju" or "exactly 5 in a row, swap2". */
static StatedRules parse_rules(const char *words) {
    StatedRules rules = {0};
    while (*words != '\0') {
        const size_t length = strcspn(words, ",");
        TttText item = ttt_text("%.*s", (int)length, words);
        rules.is_foreign = !read_item(ttt_reader_trim(item.text), &rules) || rules.is_foreign;
        words += length + (words[length] == ',' ? 1 : 0);
    }
    return rules;
}

/** Writes such a list: the game unless it is the classic one, the line, and the opening. */
static TttText format_rules(TttRules rules) {
    TttText words = {0};
    if (rules.game != TTT_GAME_CLASSIC) {
        ttt_text_join(&words, ", ", ttt_game_tag(rules.game));
        words.text[0] += 'A' - 'a'; // Other programs write "Renju".
    }
    if (ttt_game_is_resizable(rules.game)) {
        ttt_text_join(&words, ", ",
                      ttt_text("%s%d " IN_A_ROW, rules.exact ? EXACTLY : "", rules.line).text);
    }
    if (rules.opening != TTT_OPENING_FREE) {
        ttt_text_join(&words, ", ", ttt_opening_tag(rules.opening));
    }
    return words;
}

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

/** RE, if it declares an ending, as "B+R" or "B+Resign" do. Otherwise the moves decide. */
static void read_result(const char *value, TttRecord *record) {
    for (TttStatus status = TTT_X_WON; status <= TTT_O_WON; status++) {
        const char *rest = value;
        if (ttt_scan_word(&rest, RESULTS[status]) && ttt_scan_word(&rest, RESIGNED)) {
            record->declared = (TttEnding){status, TTT_CAUSE_RESIGNATION};
        }
    }
}

/** Returns the property at hand, or PROPERTY_COUNT. */
static int find_property(const TttSgfScanner *scanner) {
    int property = 0;
    while (property < PROPERTY_COUNT && !ttt_sgf_is(scanner, NAMES[property])) {
        property++;
    }
    return property;
}

bool ttt_sgf_info_uses(const TttSgfScanner *scanner) {
    const int property = find_property(scanner);
    TttLevel level = TTT_EASY;
    if (property == BR || property == WR) {
        return scanner->length == 0 || ttt_level_parse(ttt_sgf_value(scanner).text, &level);
    }
    return property < PROPERTY_COUNT;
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
    } else if (property == RE) {
        read_result(value, &survey->reading->record);
    } else if (property == RU || property == TTRULES) {
        survey->rules_line = scanner->token_line;
    } else if (property == TTPUZZLE && ttt_scan_number(&value, &length) && length > 0 &&
               length <= TTT_MAX_CELLS) {
        survey->reading->record.puzzle_length = length;
    }
}

/** Returns the file's rules, with the user's word for what it leaves unsaid. */
static TttRuleChoices choose(const Survey *survey, StatedRules rules) {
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
static StatedRules understand(const Survey *survey, const char *words) {
    const StatedRules stated = parse_rules(words);
    const bool names_more_than_line =
        stated.choices.has_game || stated.choices.opening != TTT_OPENING_FREE;
    TttRules rules = {0};
    TttText why = {0};
    if (names_more_than_line && stated.choices.line == 0 &&
        !ttt_rules_choose(choose(survey, stated), &rules, &why)) {
        return (StatedRules){.is_foreign = true};
    }
    return stated;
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
    const StatedRules named = understand(survey, survey->values[RU].text);
    const StatedRules played = understand(survey, survey->values[TTRULES].text);
    const StatedRules rules = played.choices.has_game ? played : named;
    if (!ttt_reading_begin(reading, rules.choices.has_game ? survey->rules_line : TTT_WHOLE_FILE,
                           choose(survey, rules))) {
        return;
    }
    record->players[TTT_X] = player_of(survey, TTT_X);
    record->players[TTT_O] = player_of(survey, TTT_O);
    if (named.is_foreign) {
        ttt_text_copy(record->foreign_rule, sizeof record->foreign_rule,
                      ttt_text_safe(survey->values[RU].text, TTT_FOREIGN_RULE_SIZE).text);
        const TttText note = ttt_text(
            // TRANSLATORS: a file's own name for a rule, such as caro; then "15×15, 5 in a row".
            _("The file names the rule “%s”, which is not played here. It was opened as: %s."),
            record->foreign_rule, ttt_rules_label(record->board.rules).text);
        ttt_reading_note(reading, note.text);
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

/** Passes any later games. They are held to the limit on depth, but no other fault matters. */
static bool skip_later_games(TttSgfScanner *scanner) {
    bool has_more = false;
    bool is_inside = ttt_sgf_enter_game(scanner);
    while (is_inside) {
        has_more = true;
        is_inside = ttt_sgf_scan(scanner) || (scanner->depth == 0 && ttt_sgf_enter_game(scanner));
    }
    return has_more;
}

TttSgfInfo ttt_sgf_info_read(TttSgfScanner scanner, TttReading *reading) {
    Survey survey = {.reading = reading, .is_in_turn = true, .named_turn = TTT_EMPTY};
    while (ttt_sgf_scan(&scanner)) {
        survey_token(&scanner, &survey);
    }
    const bool is_closed = scanner.depth == 0;
    const bool has_more = is_closed && skip_later_games(&scanner);
    if (scanner.depth > TTT_GAMEFILE_MOST_DEPTH) {
        const TttText fault = ttt_text(_("The variations are nested too deep. The limit is %d."),
                                       TTT_GAMEFILE_MOST_DEPTH);
        ttt_reading_refuse(reading, scanner.token_line, fault.text);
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

void ttt_sgf_info_finish(const TttSgfInfo *info, TttReading *reading) {
    TttRecord *record = &reading->record;
    record->swap2 = ttt_swap2_parse(info->swap2.text, &record->board);
    if (record->board.status != TTT_PLAYING) {
        record->declared = (TttEnding){0};
    }
    if (ttt_record_status(record) != TTT_PLAYING) {
        record->puzzle_length = 0;
    }
    // The writer looks for these two at the start: RE, and then DT.
    keep_unused(reading, "DT", info->date.text);
    if (ttt_record_status(record) == TTT_PLAYING &&
        !ttt_text_is_keyword(info->result.text, "Void")) {
        keep_unused(reading, "RE", info->result.text);
    }
}

/** Writes the board's size and the rules. A foreign rule stays as its file had it. */
static void write_rules(FILE *file, TttRules rules, const char *foreign_rule) {
    if (rules.width == rules.height) {
        (void)fprintf(file, "SZ[%d]", rules.width);
    } else {
        (void)fprintf(file, "SZ[%d:%d]", rules.width, rules.height);
    }
    const TttText words = format_rules(rules);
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

/** Moves past the property at the start of some SGF, if it has this name. Returns its length. */
static int take_property(const char **sgf, const char *name) {
    TttSgfScanner scanner = {.next = *sgf, .depth = 1};
    const bool is_there = ttt_sgf_scan(&scanner) && ttt_sgf_is(&scanner, name);
    const int length = is_there ? (int)(scanner.next - *sgf) : 0;
    *sgf += length;
    return length;
}

/**
 * Writes how the main line ends. What the record adds to that holds only if it is the game. A
 * file's own result, such as a win on time, is taken from `unused`, and holds until there is
 * another.
 */
static void write_ending(FILE *file, const TttRecord *record, const TttBoard *end,
                         const char **unused) {
    const char *kept = *unused;
    const int kept_length = take_property(unused, "RE");
    const bool is_game = end->move_count == record->board.move_count &&
                         ttt_board_hash(end) == ttt_board_hash(&record->board);
    if (is_game && ttt_record_ending(record).cause == TTT_CAUSE_RESIGNATION) {
        (void)fprintf(file, "RE[%s" RESIGNED "]", RESULTS[ttt_record_status(record)]);
    } else if (end->status == TTT_PLAYING && kept_length > 0) {
        (void)fprintf(file, "%.*s", kept_length, kept);
    } else {
        (void)fprintf(file, "RE[%s%s]", RESULTS[end->status], end->is_forfeit ? "F" : "");
    }
    if (is_game && record->puzzle_length > 0) {
        (void)fprintf(file, "TTPUZZLE[%d]", record->puzzle_length);
    }
}

const char *ttt_sgf_info_write(FILE *file, const TttRecord *record, const TttTree *tree) {
    TttBoard end = {0};
    ttt_tree_board(tree, ttt_tree_line_end(tree, TTT_ROOT_NODE), &end);
    (void)fputs("FF[4]GM[4]CA[UTF-8]AP[" OWN_APPLICATION TTT_VERSION "]", file);
    write_rules(file, record->board.rules, record->foreign_rule);
    ttt_sgf_write_text(file, "TTSWAP", ttt_swap2_format(record->swap2).text);
    (void)fputc('\n', file);
    for (TttMark mark = TTT_X; mark <= TTT_O; mark++) {
        const TttPlayer *player = &record->players[mark];
        ttt_sgf_write_text(file, mark == TTT_X ? "PB" : "PW", player->name.text);
        ttt_sgf_write_text(file, mark == TTT_X ? "BR" : "WR", ttt_player_level_tag(player));
    }
    const char *unused = ttt_tree_unused_properties(tree, TTT_ROOT_NODE);
    write_ending(file, record, &end, &unused);
    if (!ttt_text_starts_with(unused, "DT[")) {
        write_date(file, record->date);
    }
    return unused;
}
