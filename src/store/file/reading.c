/* The checks and the messages that all formats share. */
#include "reading.h"

#include <stdlib.h>
#include <string.h>

#include "ttt/core/cell.h"

enum { NUMBER_CAP = 1000000 };

bool ttt_scan_number(const char **text, int *number) {
    const char *start = *text + strspn(*text, " \t");
    const char first = start[*start == '-' ? 1 : 0];
    if (first < '0' || first > '9') {
        return false;
    }
    char *end = NULL;
    const long value = strtol(start, &end, 10);
    *number = value > -NUMBER_CAP && value < NUMBER_CAP ? (int)value : NUMBER_CAP;
    *text = end + strspn(end, " \t");
    return true;
}

bool ttt_scan_word(const char **text, const char *word) {
    const bool is_there = ttt_text_starts_with(*text, word);
    *text += is_there ? strlen(word) : 0;
    return is_there;
}

bool ttt_reading_is_sound(const TttReading *reading) {
    return reading->fault.text[0] == '\0';
}

void ttt_reading_refuse(TttReading *reading, int line, const char *fault) {
    if (ttt_reading_is_sound(reading)) {
        ttt_text_copy(reading->fault.text, sizeof reading->fault.text, fault);
        reading->fault_line = line;
    }
}

void ttt_reading_refuse_move(TttReading *reading, const TttBoard *board, const TttWrittenMove *move,
                             const char *cause) {
    const TttText fault = ttt_text(_("Move %d (%s): %s"), board->move_count + 1,
                                   ttt_text_safe(move->spelling, TTT_QUOTE_LENGTH).text, cause);
    ttt_reading_refuse(reading, move->line, fault.text);
}

void ttt_reading_note(TttReading *reading, const char *sentence) {
    ttt_text_join(&reading->notes, " ", sentence);
}

void ttt_reading_note_foreign_rule(TttReading *reading, const char *name) {
    TttRecord *record = &reading->record;
    ttt_text_copy(record->foreign_rule, sizeof record->foreign_rule,
                  ttt_text_safe(name, TTT_FOREIGN_RULE_SIZE).text);
    const TttText note = ttt_text(
        // TRANSLATORS: a file's own name for a rule, such as caro; then "15×15, 5 in a row".
        _("The file names the rule “%s”, which is not played here. It was opened as: %s."),
        record->foreign_rule, ttt_rules_label(record->board.rules).text);
    ttt_reading_note(reading, note.text);
}

void ttt_reading_note_more_games(TttReading *reading) {
    ttt_reading_note(reading, _("The file holds several games. The first was opened."));
}

void ttt_reading_check_size(TttReading *reading, int line, int width, int height,
                            const char *spelling) {
    const TttText size = ttt_text_safe(spelling, TTT_QUOTE_LENGTH);
    TttText fault = {0};
    if (width > TTT_MAX_SIDE || height > TTT_MAX_SIDE) {
        fault = ttt_text(_("The board size %s is too large. A side has at most %d cells."),
                         size.text, TTT_MAX_SIDE);
    } else if (width < TTT_MIN_SIDE || height < TTT_MIN_SIDE) {
        fault = ttt_text(_("The board size %s is too small. A side has at least %d cells."),
                         size.text, TTT_MIN_SIDE);
    }
    ttt_reading_refuse(reading, line, fault.text);
}

bool ttt_reading_begin(TttReading *reading, int line, TttRuleChoices choices) {
    TttRules rules = {0};
    TttText why = {0};
    if (ttt_reading_is_sound(reading) && ttt_rules_choose(choices, &rules, &why)) {
        ttt_board_init(&reading->record.board, rules);
        return true;
    }
    ttt_reading_refuse(reading, line, why.text);
    return false;
}

bool ttt_written_move_play(const TttWrittenMove *move, TttBoard *board, TttText *why) {
    const int cell = ttt_rules_cell_at(board->rules, move->column, move->row);
    if (cell == TTT_NO_CELL) {
        *why = ttt_text(_("That cell is off the board, which is %dx%d."), board->rules.width,
                        board->rules.height);
    } else if (move->mark != board->turn) {
        *why = ttt_text("%s", board->move_count == 0
                                  ? _("White (O) moves first here, but black (X) has to.")
                                  : _("The same side moves twice, but the turns must alternate."));
    } else if (ttt_board_replay(board, cell)) {
        return true;
    } else if (ttt_cell_check(board, cell) == TTT_CELL_TAKEN) {
        *why = ttt_text(_("The cell %s is already taken."), ttt_cell_name(board->rules, cell).text);
    } else {
        *why = ttt_cell_refusal(board, cell);
    }
    return false;
}
