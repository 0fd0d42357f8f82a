/* The one parser of words for rules, and the heading of a copied position. */
#include "ttt/core/rule_text.h"

#include <string.h>

#include "ttt/core/number.h"
#include "ttt/core/reader.h"

enum { FIVE_IN_A_ROW_SIDE = 15 };

static const char LINE_KEYWORD[] = "line";
static const char EXACT_KEYWORD[] = "exact";
static const char PUZZLE_KEYWORD[] = "win-in";

/** Takes a game's tag, or a typed "five" for the classic game on its 15×15 board. */
static bool take_game(const char *word, bool is_typed, TttRuleChoices *choices) {
    const bool is_five = is_typed && ttt_text_is_keyword(word, "five");
    if ((is_typed && choices->has_game) || !(is_five || ttt_game_parse(word, &choices->game))) {
        return false;
    }
    if (is_five && choices->width == 0) {
        choices->width = choices->height = FIVE_IN_A_ROW_SIDE;
    }
    choices->has_game = true;
    return true;
}

/** Takes "WxH". A typed number is a side, or the line if the size has been given. */
static bool take_numbers(const char *word, bool is_typed, TttRuleChoices *choices) {
    int numbers[2] = {0};
    const int count = ttt_number_parse_list(word, "xX", numbers, TTT_COUNT(numbers));
    if (count == 0 || numbers[0] <= 0 || (is_typed ? numbers[count - 1] <= 0 : count == 1)) {
        return false;
    }
    if (choices->width == 0 || !is_typed) {
        choices->width = numbers[0];
        choices->height = numbers[count - 1];
        return true;
    }
    const bool is_line = count == 1 && choices->line == 0;
    choices->line = is_line ? numbers[0] : choices->line;
    return is_line;
}

bool ttt_rules_take_word(const char *word, TttRuleDialect dialect, TttRuleChoices *choices) {
    const bool is_typed = dialect == TTT_RULES_TYPED;
    const bool is_exact = ttt_text_is_keyword(word, EXACT_KEYWORD);
    choices->exact = choices->exact || is_exact;
    return is_exact || take_game(word, is_typed, choices) ||
           ttt_opening_parse(word, &choices->opening) || take_numbers(word, is_typed, choices);
}

bool ttt_heading_is_one(const char *text) {
    char first[sizeof "vanishing."] = "";
    const size_t length = strcspn(text, " :");
    ttt_text_copy(first, length < sizeof first ? length + 1 : sizeof first, text);
    TttGameKind game = TTT_GAME_CLASSIC;
    return ttt_game_parse(first, &game) && text[strcspn(text, ":\r\n")] == ':';
}

/** Reads one word of a heading, and the positive number after it if it takes one. */
static bool read_word(const char *word, char **rest, TttRuleChoices *choices, int *win_in) {
    const bool is_line = ttt_text_is_keyword(word, LINE_KEYWORD);
    if (!is_line && !ttt_text_is_keyword(word, PUZZLE_KEYWORD)) {
        return ttt_rules_take_word(word, TTT_RULES_HEADING, choices);
    }
    int64_t number = 0;
    const bool is_number = ttt_number_parse(ttt_reader_take_word(rest), 1, TTT_MAX_CELLS, &number);
    *(is_line ? &choices->line : win_in) = (int)number;
    return is_number;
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

TttText ttt_heading_write(TttRules rules, int win_in) {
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
    if (win_in > 0) {
        words = ttt_text("%s %s %d", words.text, PUZZLE_KEYWORD, win_in);
    }
    return ttt_text("%s:", words.text);
}
