/* Reads the words that choose a game, a board or a level. */
#include "rule_words.h"

#include "ttt/terminal/console.h"

bool ttt_words_read_rules(const char *text, TttRules *rules, TttText *why) {
    TttText copy = ttt_text("%s", text);
    TttRuleChoices words = {0};
    for (char *rest = copy.text; *rest != '\0';) {
        const char *word = ttt_reader_take_word(&rest);
        if (!ttt_rules_take_word(word, TTT_RULES_TYPED, &words)) {
            *why =
                ttt_text(_("“%s” is neither a game nor a board such as 7x6. %s"),
                         ttt_text_safe(word, TTT_QUOTE_LENGTH).text, ttt_words_list_games().text);
            return false;
        }
    }
    return ttt_rules_change(words, rules, why);
}

bool ttt_words_name_game(const char *text) {
    TttText copy = ttt_text("%s", text);
    char *rest = copy.text;
    TttRuleChoices words = {0};
    return ttt_rules_take_word(ttt_reader_take_word(&rest), TTT_RULES_TYPED, &words) &&
           words.has_game;
}

TttText ttt_words_list_games(void) {
    TttText tags = {0};
    for (int game = 0; game < TTT_GAME_COUNT; game++) {
        ttt_text_join(&tags, ", ", ttt_game_tag((TttGameKind)game));
    }
    // TRANSLATORS: the words that choose a game. They are typed in English in every language.
    return ttt_text(_("Games: %s."), ttt_text("%s, five", tags.text).text);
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
