/* Reads typed marks and cells, and sets them up on the analysis board. */
#include "study_setup.h"

#include "ttt/core/cell.h"

/** Starts to set a position up, unless that is under way. */
static void begin_setup(TttSitting *sitting) {
    if (!ttt_study_is_setting_up(sitting->study)) {
        ttt_study_begin_setup(sitting->study);
    }
    sitting->has_changed = true;
}

/** Sets the cells that a text names, up to the first that it cannot. */
static void set_cells(TttSitting *sitting, char *cells, TttMark mark) {
    // On a plain empty board, every cell's name is read whatever stands there now.
    const TttRules rules = ttt_study_board(sitting->study)->rules;
    TttBoard plain = {0};
    ttt_board_init(&plain, ttt_rules_for_size(rules.width, rules.height));
    while (*cells != '\0') {
        const char *word = ttt_reader_take_word(&cells);
        int cell = TTT_NO_CELL;
        if (ttt_cell_parse(&plain, word, &cell) != TTT_CELL_OK) {
            ttt_sitting_say(sitting, ttt_cell_explain(&plain, word).text);
            return;
        }
        begin_setup(sitting);
        ttt_study_set_cell(sitting->study, cell, mark);
    }
}

/** Reads "x" or "o". Returns TTT_EMPTY for anything else. */
static TttMark read_mark(const char *word) {
    if (ttt_text_is_keyword(word, "x")) {
        return TTT_X;
    }
    return ttt_text_is_keyword(word, "o") ? TTT_O : TTT_EMPTY;
}

void ttt_study_prompt_put(TttSitting *sitting, const char *argument) {
    TttText words = ttt_text("%s", argument);
    char *cells = words.text;
    const TttMark mark = read_mark(ttt_reader_take_word(&cells));
    if (mark == TTT_EMPTY || *cells == '\0') {
        ttt_sitting_say(sitting, _("Name a mark and cells, as in “put x a1 b2”."));
    } else {
        set_cells(sitting, cells, mark);
    }
}

void ttt_study_prompt_clear(TttSitting *sitting, const char *argument) {
    TttText cells = ttt_text("%s", argument);
    if (*argument == '\0') {
        begin_setup(sitting);
        ttt_study_clear(sitting->study);
    }
    set_cells(sitting, cells.text, TTT_EMPTY);
}

void ttt_study_prompt_turn(TttSitting *sitting, const char *argument) {
    if (read_mark(argument) == TTT_EMPTY) {
        ttt_sitting_say(sitting, _("Type “turn x” or “turn o”."));
    } else {
        begin_setup(sitting);
        ttt_study_set_turn(sitting->study, read_mark(argument));
    }
}

bool ttt_study_prompt_finish_setup(TttSitting *sitting) {
    TttText why = {0};
    const bool is_done =
        !ttt_study_is_setting_up(sitting->study) || ttt_study_finish_setup(sitting->study, &why);
    ttt_sitting_note(sitting, why.text);
    return is_done;
}

void ttt_study_prompt_done(TttSitting *sitting, const char *argument TTT_UNUSED) {
    sitting->has_changed = ttt_study_prompt_finish_setup(sitting);
}
