/* Reads the words that choose a game, a board or a level. */
#include "rule_words.h"

#include "ttt/core/number.h"
#include "ttt/terminal/console.h"

enum { FIVE_IN_A_ROW_SIDE = 15 };

/** Takes a game's tag, or "five" for the classic game on its 15×15 board. */
static bool take_game(const char *word, TttRuleWords *words) {
    const bool is_five = ttt_text_is_keyword(word, "five");
    if (words->has_game || !(is_five || ttt_game_parse(word, &words->choices.game))) {
        return false;
    }
    if (is_five && words->choices.width == 0) {
        words->choices.width = words->choices.height = FIVE_IN_A_ROW_SIDE;
    }
    words->has_game = true;
    return true;
}

/** Takes "WxH" or a side, or a line if the size has been given. */
static bool take_numbers(const char *word, TttRuleChoices *choices) {
    int numbers[2] = {0};
    const int count = ttt_number_parse_list(word, "xX", numbers, TTT_COUNT(numbers));
    if (count == 0 || numbers[0] <= 0 || numbers[count - 1] <= 0) {
        return false;
    }
    if (choices->width == 0) {
        choices->width = numbers[0];
        choices->height = numbers[count - 1];
        return true;
    }
    const bool is_line = count == 1 && choices->line == 0;
    choices->line = is_line ? numbers[0] : choices->line;
    return is_line;
}

bool ttt_words_take_rule(const char *word, TttRuleWords *words) {
    const bool is_exact = ttt_text_is_keyword(word, "exact");
    words->choices.exact = words->choices.exact || is_exact;
    return is_exact || take_game(word, words) || ttt_opening_parse(word, &words->choices.opening) ||
           take_numbers(word, &words->choices);
}

bool ttt_words_apply(TttRuleWords words, TttRules *rules, TttText *why) {
    TttRuleChoices choices = words.choices;
    if (!words.has_game && choices.width != 0) {
        choices.game = ttt_game_is_resizable(rules->game) ? rules->game : TTT_GAME_CLASSIC;
    } else if (!words.has_game) {
        choices = (TttRuleChoices){
            .width = rules->width,
            .height = rules->height,
            .line = rules->line,
            .exact = choices.exact || rules->exact,
            .game = rules->game,
            .opening = choices.opening != TTT_OPENING_FREE ? choices.opening : rules->opening,
        };
    }
    return ttt_rules_choose(choices, rules, why);
}

bool ttt_words_read_rules(const char *text, TttRules *rules, TttText *why) {
    TttText copy = ttt_text("%s", text);
    TttRuleWords words = {0};
    for (char *rest = copy.text; *rest != '\0';) {
        const char *word = ttt_reader_take_word(&rest);
        if (!ttt_words_take_rule(word, &words)) {
            *why =
                ttt_text(_("“%s” is neither a game nor a board such as 7x6. %s"),
                         ttt_text_safe(word, TTT_QUOTE_LENGTH).text, ttt_words_list_games().text);
            return false;
        }
    }
    return ttt_words_apply(words, rules, why);
}

bool ttt_words_name_game(const char *text) {
    TttText copy = ttt_text("%s", text);
    char *rest = copy.text;
    return take_game(ttt_reader_take_word(&rest), &(TttRuleWords){0});
}

TttText ttt_words_list_games(void) {
    TttText tags = {0};
    for (int game = 0; game < TTT_GAME_COUNT; game++) {
        ttt_text_append(tags.text, sizeof tags.text, ttt_game_tag((TttGameKind)game));
        ttt_text_append(tags.text, sizeof tags.text, ", ");
    }
    // TRANSLATORS: the words that choose a game. They are typed in English in every language.
    return ttt_text(_("Games: %s."), ttt_text("%sfive", tags.text).text);
}

bool ttt_words_read_level(const char *word, TttLevel *level) {
    for (int rung = 0; rung < TTT_LEVEL_COUNT; rung++) {
        if (ttt_console_is_word(word, ttt_level_label((TttLevel)rung))) {
            *level = (TttLevel)rung;
            return true;
        }
    }
    return ttt_level_parse(word, level);
}
