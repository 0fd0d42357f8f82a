/* Reads the properties about a whole game, and settles its rules from them and the options. */
#include "sgf_info.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "../tree_build.h"
#include "sgf_rules.h"
#include "ttt/core/system.h"

/** Five in a row is game 4, but its programs also write Go's number, and 5. */
enum { GAME_GO = 1, GAME_GOMOKU = 4, GAME_RENJU = 5 };

/** The side of a classic board whose file does not give one. */
enum { DEFAULT_SIDE = 15 };

/** Reads one property's value. */
typedef void Reader(const TttSgfScanner *scanner, const char *value, TttSgfInfo *info);

/** Refuses the file for the property at hand. */
static void refuse(const TttSgfScanner *scanner, TttSgfInfo *info, const char *cause) {
    ttt_reading_refuse(info->reading, scanner->token_line, ttt_sgf_message(scanner, cause).text);
}

/** GM, which says what game this is. */
static void read_kind(const TttSgfScanner *scanner, const char *value, TttSgfInfo *info) {
    int kind = GAME_GOMOKU;
    if (ttt_scan_number(&value, &kind) && kind != GAME_GO && kind != GAME_GOMOKU &&
        kind != GAME_RENJU) {
        refuse(scanner, info, _("This is a record of another kind of game."));
    }
}

/** SZ: one side, or "columns:rows". */
static void read_size(const TttSgfScanner *scanner, const char *value, TttSgfInfo *info) {
    const char *next = value;
    int width = 0;
    bool is_size = ttt_scan_number(&next, &width);
    int height = width;
    if (ttt_scan_word(&next, ":")) {
        is_size = is_size && ttt_scan_number(&next, &height);
    }
    if (is_size && *next == '\0') {
        ttt_reading_check_size(info->reading, scanner->token_line, width, height, value);
        info->width = width;
        info->height = height;
    } else if (value[0] != '\0') {
        refuse(scanner, info, _("This is not a board size, as SZ[15] or SZ[7:6] would be."));
    }
}

/** RU, and our own property beside it. */
static void read_rules(const TttSgfScanner *scanner, const char *value, TttSgfInfo *info) {
    TttSgfValue *rules = ttt_sgf_is(scanner, "RU") ? &info->rules : &info->played_rules;
    ttt_text_copy(rules->text, sizeof rules->text, value);
    info->rules_line = scanner->token_line;
}

/** PB and PW, and their ranks, BR and WR. */
static void read_player(const TttSgfScanner *scanner, const char *value, TttSgfInfo *info) {
    TttSgfValue *both = scanner->name[0] == 'P' ? info->names : info->ranks;
    ttt_text_copy(both[ttt_sgf_side(scanner->name)].text, sizeof both->text, value);
}

/** DT, if it starts with a whole date. Noon keeps the day the same when the clocks change. */
static void read_date(const TttSgfScanner *scanner, const char *value, TttSgfInfo *info) {
    int year = 0;
    int month = 0;
    int day = 0;
    if (ttt_scan_number(&value, &year) && ttt_scan_word(&value, "-") &&
        ttt_scan_number(&value, &month) && ttt_scan_word(&value, "-") &&
        ttt_scan_number(&value, &day) && year >= 0 && year <= 9999 && month >= 1 && month <= 12 &&
        day >= 1 && day <= 31 && info->reading->record.date == 0) {
        struct tm noon = {.tm_year = year - 1900,
                          .tm_mon = month - 1,
                          .tm_mday = day,
                          .tm_hour = 12,
                          .tm_isdst = -1};
        const time_t moment = mktime(&noon);
        info->reading->record.date = moment != (time_t)-1 ? moment : 0;
    }
    if (info->reading->record.date == 0 || *value != '\0') {
        info->date = ttt_sgf_value(scanner);
    }
}

/** RE, if it is a resignation: "B+R" or "B+Resign". Otherwise the moves decide. */
static void read_result(const TttSgfScanner *scanner, const char *value, TttSgfInfo *info) {
    info->result = ttt_sgf_value(scanner);
    if (ttt_text_starts_with(value, "B+R")) {
        info->resigner = TTT_O;
    } else if (ttt_text_starts_with(value, "W+R")) {
        info->resigner = TTT_X;
    }
}

/** AP, which names the program that wrote the file. */
static void read_application(const TttSgfScanner *scanner, const char *value, TttSgfInfo *info) {
    (void)scanner;
    info->is_own = ttt_text_starts_with(value, TTT_SGF_APPLICATION);
}

/** Our property for the decisions of a Swap2 opening. */
static void read_swap2(const TttSgfScanner *scanner, const char *value, TttSgfInfo *info) {
    (void)scanner;
    ttt_text_copy(info->swap2.text, sizeof info->swap2.text, value);
}

/** Our property for the length of a puzzle. */
static void read_puzzle(const TttSgfScanner *scanner, const char *value, TttSgfInfo *info) {
    (void)scanner;
    int length = 0;
    if (ttt_scan_number(&value, &length) && length > 0 && length <= TTT_MAX_CELLS) {
        info->reading->record.puzzle_length = length;
    }
}

/** The properties that are written afresh. Those without a reader need none. */
static const struct {
    const char *name;
    Reader *read;
} PROPERTIES[] = {
    {"FF", NULL},
    {"CA", NULL},
    {"AP", read_application},
    {"GM", read_kind},
    {"SZ", read_size},
    {"RU", read_rules},
    {"PB", read_player},
    {"PW", read_player},
    {"BR", read_player},
    {"WR", read_player},
    {"DT", read_date},
    {"RE", read_result},
    {TTT_SGF_PLAYED_RULES, read_rules},
    {TTT_SGF_SWAP2, read_swap2},
    {TTT_SGF_PUZZLE, read_puzzle},
};

/** Returns the place of the property at hand in PROPERTIES, or -1. */
static int find_property(const TttSgfScanner *scanner) {
    for (int index = 0; index < TTT_COUNT(PROPERTIES); index++) {
        if (ttt_sgf_is(scanner, PROPERTIES[index].name)) {
            return index;
        }
    }
    return -1;
}

bool ttt_sgf_info_uses(const TttSgfScanner *scanner) {
    TttLevel level = TTT_EASY;
    if (ttt_sgf_is(scanner, "BR") || ttt_sgf_is(scanner, "WR")) {
        return scanner->length == 0 || ttt_level_parse(ttt_sgf_value(scanner).text, &level);
    }
    return find_property(scanner) >= 0;
}

void ttt_sgf_info_read(const TttSgfScanner *scanner, TttSgfInfo *info) {
    const int index = find_property(scanner);
    if (index >= 0 && PROPERTIES[index].read != NULL && ttt_reading_is_sound(info->reading)) {
        PROPERTIES[index].read(scanner, ttt_sgf_value(scanner).text, info);
    }
}

/** Returns the file's rules, with the user's word for what it leaves unsaid. */
static TttRuleChoices choose(const TttSgfInfo *info, TttSgfRules rules) {
    const TttRuleChoices given = info->reading->context.given;
    TttRuleChoices choices = rules.is_stated ? rules.choices : given;
    if (rules.choices.opening != TTT_OPENING_FREE) {
        choices.opening = rules.choices.opening;
    }
    if (info->width != 0) {
        choices.width = info->width;
        choices.height = info->height;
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
static TttSgfRules understand(const TttSgfInfo *info, const char *words) {
    const TttSgfRules stated = ttt_sgf_rules_parse(words);
    const bool names_more_than_line =
        stated.choices.game != TTT_GAME_CLASSIC || stated.choices.opening != TTT_OPENING_FREE;
    TttRules rules = {0};
    TttText why = {0};
    if (names_more_than_line && stated.choices.line == 0 &&
        !ttt_rules_choose(choose(info, stated), &rules, &why)) {
        return (TttSgfRules){.is_foreign = true};
    }
    return stated;
}

/** Returns a side's player: the computer only if both the name and the rank say so. */
static TttPlayer player_of(const TttSgfInfo *info, TttMark mark) {
    const char *name = info->names[mark].text;
    TttLevel level = TTT_EASY;
    return strcmp(name, TTT_COMPUTER_NAME) == 0 && ttt_level_parse(info->ranks[mark].text, &level)
               ? ttt_player_computer(level)
               : ttt_player_stranger(name, mark);
}

bool ttt_sgf_info_begin(const TttSgfInfo *info) {
    TttReading *reading = info->reading;
    TttRecord *record = &reading->record;
    const TttSgfRules named = understand(info, info->rules.text);
    const TttSgfRules played = understand(info, info->played_rules.text);
    const TttSgfRules rules = played.is_stated ? played : named;
    if (!ttt_reading_begin(reading, rules.is_stated ? info->rules_line : TTT_WHOLE_FILE,
                           choose(info, rules))) {
        return false;
    }
    record->players[TTT_X] = player_of(info, TTT_X);
    record->players[TTT_O] = player_of(info, TTT_O);
    if (named.is_foreign) {
        ttt_text_copy(record->foreign_rule, sizeof record->foreign_rule,
                      ttt_text_safe(info->rules.text, TTT_FOREIGN_RULE_SIZE).text);
        const TttText note = ttt_text(
            // TRANSLATORS: a file's own name for a rule, such as caro; then "15×15, 5 in a row".
            _("The file names the rule “%s”, which is not played here. It was opened as: %s."),
            record->foreign_rule, ttt_rules_label(record->board.rules).text);
        ttt_reading_note(reading, note.text);
    }
    return true;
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

void ttt_sgf_info_finish(const TttSgfInfo *info) {
    TttRecord *record = &info->reading->record;
    record->swap2 = ttt_swap2_parse(info->swap2.text, &record->board);
    if (record->board.status == TTT_PLAYING && info->resigner != TTT_EMPTY) {
        record->declared = ttt_ending_lost_by(info->resigner, TTT_CAUSE_RESIGNATION);
    }
    if (ttt_record_status(record) != TTT_PLAYING) {
        record->puzzle_length = 0;
    }
    // The writer looks for these two at the start: RE, and then DT.
    keep_unused(info->reading, "DT", info->date.text);
    if (ttt_record_status(record) == TTT_PLAYING &&
        !ttt_text_is_keyword(info->result.text, "Void")) {
        keep_unused(info->reading, "RE", info->result.text);
    }
}
