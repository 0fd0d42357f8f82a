/* RU is a list with commas: the game unless it is the classic one, the line, and the opening. */
#include "sgf_rules.h"

#include <string.h>

#include "reading.h"
#include "ttt/core/reader.h"

#define EXACTLY "exactly "
#define IN_A_ROW "in a row"

/** Other programs' words for plain five in a row. They leave the rule to the options. */
static const char *const PLAIN_WORDS[] = {"", "0", "gomoku", "freestyle", "free-style"};

/** Reads "5 in a row" or "exactly 5 in a row". Returns false for anything else. */
static bool read_line(const char *item, TttSgfRules *rules) {
    const bool is_exact = ttt_scan_word(&item, EXACTLY);
    int line = 0;
    if (!ttt_scan_number(&item, &line) || !ttt_text_is_keyword(item, IN_A_ROW)) {
        return false;
    }
    // Zero would mean "not given", and has to be refused like any other line that is too short.
    rules->choices.line = line != 0 ? line : -1;
    rules->choices.exact = is_exact;
    rules->is_stated = true;
    return true;
}

/** Reads a game's tag. More words after it, as in "Renju (RIF)", are foreign. */
static bool read_game(const char *item, TttSgfRules *rules) {
    for (int game = 0; game < TTT_GAME_COUNT; game++) {
        if (ttt_scan_word(&item, ttt_game_tag((TttGameKind)game))) {
            rules->choices.game = (TttGameKind)game;
            rules->is_stated = true;
            return *item == '\0';
        }
    }
    return false;
}

/** Reads one item of the list. Returns whether all of it was understood. */
static bool read_item(const char *item, TttSgfRules *rules) {
    for (int index = 0; index < TTT_COUNT(PLAIN_WORDS); index++) {
        if (ttt_text_is_keyword(item, PLAIN_WORDS[index])) {
            return true;
        }
    }
    return ttt_opening_parse(item, &rules->choices.opening) || read_line(item, rules) ||
           read_game(item, rules);
}

TttSgfRules ttt_sgf_rules_parse(const char *words) {
    TttSgfRules rules = {0};
    while (*words != '\0') {
        const size_t length = strcspn(words, ",");
        TttText item = ttt_text("%.*s", (int)length, words);
        rules.is_foreign = !read_item(ttt_reader_trim(item.text), &rules) || rules.is_foreign;
        words += length + (words[length] == ',' ? 1 : 0);
    }
    return rules;
}

/** Adds an item to the list. */
static void add_item(TttText *words, const char *item) {
    *words = ttt_text("%s%s%s", words->text, words->text[0] != '\0' ? ", " : "", item);
}

TttText ttt_sgf_rules_format(TttRules rules) {
    TttText words = {0};
    if (rules.game != TTT_GAME_CLASSIC) {
        add_item(&words, ttt_game_tag(rules.game));
        words.text[0] += 'A' - 'a'; // Other programs write "Renju".
    }
    if (ttt_game_is_resizable(rules.game)) {
        add_item(&words, ttt_text("%s%d " IN_A_ROW, rules.exact ? EXACTLY : "", rules.line).text);
    }
    if (rules.opening != TTT_OPENING_FREE) {
        add_item(&words, ttt_opening_tag(rules.opening));
    }
    return words;
}
