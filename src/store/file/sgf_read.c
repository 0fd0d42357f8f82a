/*
 * Reads SGF in two passes. This is the first, which checks the syntax and finds the rules, for they
 * may stand anywhere on the main line. The second, in sgf_nodes.c, plays the moves.
 */
#include <string.h>

#include "sgf.h"
#include "sgf_info.h"
#include "sgf_nodes.h"

/** The properties that FF[3] and FF[4] define, and ours. Any other is named in a note. */
static const char KNOWN_PROPERTIES[] =
    " AB AE AN AP AR AW B BL BM BR BS BT C CA CH CP CR DD DM DO DT EL EV EX FF FG GB GC GM GN GW HA"
    " HO ID IT KM KO L LB LN LT M MA MN N OB OM ON OP OT OV OW PB PC PL PM PW RE RG RO RU SC SE SI"
    " SL SO SQ ST SZ TB TC TE TM TR TW UC US V VW W WL WR WS WT " TTT_SGF_PLAYED_RULES
    " " TTT_SGF_SWAP2 " " TTT_SGF_PUZZLE " ";

/** What the first pass has seen. */
typedef struct {
    TttSgfInfo info;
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

bool ttt_sgf_recognise(const char *text) {
    return ttt_sgf_enter_game(&(TttSgfScanner){.next = text});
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
    if (survey->info.is_own) {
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
    if (strstr(KNOWN_PROPERTIES, spaced) == NULL) {
        survey->has_unknown_property = true;
        const TttText note =
            ttt_sgf_message(scanner, _("This property is unknown, and was passed over."));
        ttt_reading_note(survey->info.reading, note.text);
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
        ttt_reading_note(survey->info.reading, note.text);
    }
}

/** Takes in one token. */
static void survey_token(const TttSgfScanner *scanner, Survey *survey) {
    if (scanner->token == TTT_SGF_VALUE) {
        note_unknown_property(scanner, survey);
        if (!survey->is_past_main_line) {
            ttt_sgf_info_read(scanner, &survey->info);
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

/** Refuses a file in which a scanner has gone too deep. */
static void check_depth(const TttSgfScanner *scanner, TttReading *reading) {
    if (scanner->depth > TTT_GAMEFILE_MOST_DEPTH) {
        const TttText fault = ttt_text(_("The variations are nested too deep. The limit is %d."),
                                       TTT_GAMEFILE_MOST_DEPTH);
        ttt_reading_refuse(reading, scanner->token_line, fault.text);
    }
}

/** Passes any later games. They are held to the limit on depth, but no other fault matters. */
static bool skip_later_games(TttSgfScanner *scanner, TttReading *reading) {
    bool has_more = false;
    bool is_inside = ttt_sgf_enter_game(scanner);
    while (is_inside) {
        has_more = true;
        is_inside = ttt_sgf_scan(scanner) || (scanner->depth == 0 && ttt_sgf_enter_game(scanner));
    }
    check_depth(scanner, reading);
    return has_more;
}

void ttt_sgf_read(const char *text, TttReading *reading) {
    TttSgfScanner start = {.next = text, .line = 1};
    ttt_sgf_enter_game(&start);
    Survey survey = {.info = {.reading = reading, .resigner = TTT_EMPTY},
                     .is_in_turn = true,
                     .named_turn = TTT_EMPTY};
    TttSgfScanner scanner = start;
    while (ttt_sgf_scan(&scanner)) {
        survey_token(&scanner, &survey);
    }
    check_depth(&scanner, reading);
    if (scanner.depth > 0) {
        ttt_reading_refuse(reading, scanner.token_line,
                           _("The file is cut short: a closing “]” or “)” is missing."));
    } else if (skip_later_games(&scanner, reading)) {
        ttt_reading_note_more_games(reading);
    }
    if (survey.has_variations) {
        ttt_reading_note(reading,
                         _("The file holds variations. The first, its main line, was opened."));
    }
    if (ttt_sgf_info_begin(&survey.info)) {
        ttt_sgf_read_nodes(start, dialect_of(&survey), reading);
        ttt_sgf_info_finish(&survey.info);
    }
}
