/* No standard has words for these games. Ours are written, and those of others are read too. */
#include "rule_names.h"

#include <string.h>

#include "reading.h"
#include "ttt/core/reader.h"
#include "ttt/core/rule_text.h"

#define EXACTLY "exactly "
#define IN_A_ROW "in a row"

/** The bits of a rule's number in the Gomocup protocol. */
enum { EXACT_BIT = 1, RENJU_BIT = 4 };

/** Other programs' words for five or more in a row. They leave the rule to the options. */
static const char *const PLAIN_WORDS[] = {"", "gomoku", "freestyle", "free-style"};

/** Takes the game that another program's name stands for. Returns whether it is exactly five. */
static bool take_name(const char *name, TttNamedRules *rules) {
    TttRuleChoices named = {.opening = rules->choices.opening};
    if (ttt_rules_take_name(name, &named) && named.has_game) {
        named.opening = rules->choices.opening;
        rules->choices = named;
    }
    return named.exact;
}

/** Reads "5 in a row" or "exactly 5 in a row". Returns false for anything else. */
static bool read_line(const char *item, TttNamedRules *rules) {
    const bool is_exact = ttt_scan_word(&item, EXACTLY);
    int line = 0;
    if (!ttt_scan_number(&item, &line) || !ttt_text_is_keyword(item, IN_A_ROW)) {
        return false;
    }
    // Zero would mean "not given", and has to be refused like any other line that is too short.
    rules->choices.line = line != 0 ? line : -1;
    rules->choices.exact = is_exact;
    rules->has_own_line = true;
    rules->choices.has_game = true; // The classic one, unless another is named.
    return true;
}

/** Reads the protocol's number for a rule. Returns whether all of its bits are played here. */
static bool read_bits(int bits, TttNamedRules *rules) {
    if (bits > 0 && (bits & (RENJU_BIT | EXACT_BIT)) != 0) {
        take_name((bits & RENJU_BIT) != 0 ? "renju" : "exact", rules);
    }
    return (bits & ~(RENJU_BIT | EXACT_BIT)) == 0;
}

/** Reads a game's tag. More words after it, as in "Renju (RIF)", are foreign. */
static bool read_game(const char *item, TttNamedRules *rules) {
    for (int game = 0; game < TTT_GAME_COUNT; game++) {
        if (ttt_scan_word(&item, ttt_game_tag((TttGameKind)game))) {
            rules->choices.game = (TttGameKind)game;
            rules->choices.has_game = true;
            return *item == '\0';
        }
    }
    return false;
}

/**
 * Reads a word that a league's number may follow, as in "Standard1". Returns whether all that it
 * says is played here, which a club's opening rule for renju is not.
 */
static bool read_word(const char *item, TttNamedRules *rules) {
    TttText word = ttt_text("%s", item);
    for (size_t end = strlen(item); end > 0 && strchr("0123456789-_ ", item[end - 1]) != NULL;) {
        word.text[--end] = '\0';
    }
    for (int index = 0; index < TTT_COUNT(PLAIN_WORDS); index++) {
        if (ttt_text_is_keyword(word.text, PLAIN_WORDS[index])) {
            return true;
        }
    }
    if (read_game(word.text, rules) || take_name(item, rules)) {
        return true;
    }
    if (!rules->choices.has_game && ttt_text_starts_with(item, "standard")) {
        return take_name("exact", rules);
    }
    // One word alone may be renju's name in another language.
    return strpbrk(item, " -(") == NULL && ttt_rules_take_title(item, &(TttRuleChoices){0});
}

/** Reads one item of the list. Returns whether all that it says is played here. */
static bool read_item(const char *item, TttNamedRules *rules) {
    const char *after_number = item;
    int bits = 0;
    if (ttt_scan_number(&after_number, &bits) && *after_number == '\0') {
        return read_bits(bits, rules);
    }
    return ttt_opening_parse(item, &rules->choices.opening) || read_line(item, rules) ||
           read_word(item, rules);
}

TttNamedRules ttt_rule_names_parse(const char *words) {
    TttNamedRules rules = {0};
    while (*words != '\0') {
        const size_t length = strcspn(words, ",");
        TttText item = ttt_text("%.*s", (int)length, words);
        rules.is_foreign = !read_item(ttt_reader_trim(item.text), &rules) || rules.is_foreign;
        words += length + (words[length] == ',' ? 1 : 0);
    }
    return rules;
}

TttNamedRules ttt_rule_names_fit(TttNamedRules named, TttRuleChoices choices) {
    const bool names_more_than_line =
        named.choices.has_game || named.choices.opening != TTT_OPENING_FREE;
    TttRules rules = {0};
    TttText why = {0};
    if (names_more_than_line && !named.has_own_line && !ttt_rules_choose(choices, &rules, &why)) {
        return (TttNamedRules){.is_foreign = true};
    }
    return named;
}

TttText ttt_rule_names_format(TttRules rules) {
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
