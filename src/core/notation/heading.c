/* Reads and writes the heading of a copied position. */
#include "heading.h"

#include <string.h>

#include "ttt/core/number.h"
#include "ttt/core/reader.h"

static const char LINE_KEYWORD[] = "line";
static const char EXACT_KEYWORD[] = "exact";
static const char PUZZLE_KEYWORD[] = "win-in";

bool ttt_heading_is_one(const char *text) {
    char first[sizeof "vanishing."] = "";
    const size_t length = strcspn(text, " :");
    ttt_text_copy(first, length < sizeof first ? length + 1 : sizeof first, text);
    TttGameKind game = TTT_GAME_CLASSIC;
    return ttt_game_parse(first, &game) && text[strcspn(text, ":\r\n")] == ':';
}

/** Reads the next word as a positive number. */
static bool take_number(char **rest, int *number) {
    int64_t value = 0;
    const bool is_number = ttt_number_parse(ttt_reader_take_word(rest), 1, TTT_MAX_CELLS, &value);
    *number = (int)value;
    return is_number;
}

/** Reads one word, and the number after it if it takes one. */
static bool read_word(const char *text, char **rest, TttRuleChoices *choices, int *win_in) {
    int sides[2] = {0};
    if (ttt_number_parse_list(text, "xX", sides, TTT_COUNT(sides)) == TTT_COUNT(sides)) {
        choices->width = sides[0];
        choices->height = sides[1];
        return sides[0] > 0;
    }
    if (ttt_text_is_keyword(text, EXACT_KEYWORD)) {
        choices->exact = true;
        return true;
    }
    if (ttt_text_is_keyword(text, LINE_KEYWORD)) {
        return take_number(rest, &choices->line);
    }
    if (ttt_text_is_keyword(text, PUZZLE_KEYWORD)) {
        return take_number(rest, win_in);
    }
    return ttt_game_parse(text, &choices->game) || ttt_opening_parse(text, &choices->opening);
}

bool ttt_heading_read(char *words, TttRules *rules, int *win_in, TttText *why) {
    TttRuleChoices choices = {0};
    while (*words != '\0') {
        const char *word = ttt_reader_take_word(&words);
        if (!read_word(word, &words, &choices, win_in)) {
            *why = ttt_text(_("The rules before the colon cannot be read at “%s”. They look like "
                              "“classic 4x4 line 3:”."),
                            ttt_text_safe(word, TTT_QUOTE_LENGTH).text);
            return false;
        }
    }
    return ttt_rules_choose(choices, rules, why);
}

TttText ttt_heading_write(const TttPosition *position) {
    const TttRules rules = position->board.rules;
    TttText words = ttt_text("%s", ttt_game_tag(rules.game));
    if (ttt_game_is_resizable(rules.game)) {
        words = ttt_text("%s %dx%d %s %d", words.text, rules.width, rules.height, LINE_KEYWORD,
                         rules.line);
    }
    if (rules.exact) {
        words = ttt_text("%s %s", words.text, EXACT_KEYWORD);
    }
    if (rules.opening != TTT_OPENING_FREE) {
        words = ttt_text("%s %s", words.text, ttt_opening_tag(rules.opening));
    }
    if (position->win_in > 0) {
        words = ttt_text("%s %s %d", words.text, PUZZLE_KEYWORD, position->win_in);
    }
    return ttt_text("%s:", words.text);
}
