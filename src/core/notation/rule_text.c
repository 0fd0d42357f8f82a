/* The one parser of words for rules, and the heading of a copied position. */
#include "ttt/core/rule_text.h"

#include <string.h>

#include "ttt/core/number.h"
#include "ttt/core/reader.h"

enum { FIVE = 5, FIVE_IN_A_ROW_SIDE = 15 };

static const char LINE_KEYWORD[] = "line";
static const char EXACT_KEYWORD[] = "exact";
static const char PUZZLE_KEYWORD[] = "win-in";

static const char *const RENJU_NAMES[] = {"renju", "рэндзю", "Рэндзю", "連珠", "连珠"};
/** Clubs name the opening rule. These are people too, so they name nothing in a title. */
static const char *const RENJU_OPENINGS[] = {"rif",       "soosyrv", "soosõrv",    "taraguchi",
                                             "yamaguchi", "sakata",  "tarannikov", "jonsson"};
static const char *const EXACT_NAMES[] = {"exactly five",    "exactly 5",      "exact five",
                                          "exact 5",         "exact5",         "exactly-five",
                                          "standard gomoku", "gomoku standard"};
static const char *const GRAVITY_NAMES[] = {"connect four", "connect 4", "connect4",
                                            "four in a row"};
static const char *const FREESTYLE_NAMES[] = {"freestyle", "free-style", "free style"};
/** These give the line, and leave the rule to the options. */
static const char *const FIVE_NAMES[] = {"gomoku", "five in a row", "five-in-a-row", "5 in a row"};
/** These leave the rules to the options. */
static const char *const FREE_NAMES[] = {"classic",   "free", "standard", "swap", "tic-tac-toe",
                                         "tictactoe", "0",    "?",        "-"};
/** With one of these, a clause does not name the rule in it. The "t" is that of "isn't". */
static const char *const DENIALS[] = {"not",    "no",  "non",   "t", "without",
                                      "unlike", "off", "false", "не"};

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

/** Tells whether a text has one of some phrases, in any letter case, with no letter next to it. */
static bool has_phrase(const char *text, const char *const *phrases, int count) {
    for (const char *next = text; *next != '\0'; next++) {
        for (int index = 0; (next == text || !ttt_text_is_letter(next[-1])) && index < count;
             index++) {
            if (ttt_text_starts_with(next, phrases[index]) &&
                !ttt_text_is_letter(next[strlen(phrases[index])])) {
                return true;
            }
        }
    }
    return false;
}

/** Tells whether a clause of a text has one of some phrases, and nothing that denies it. */
static bool affirms(const char *text, const char *const *phrases, int count) {
    while (*text != '\0') {
        const size_t size = strcspn(text, ",;.()");
        const TttText clause = ttt_text("%.*s", (int)size, text);
        if (has_phrase(clause.text, phrases, count) &&
            !has_phrase(clause.text, DENIALS, TTT_COUNT(DENIALS))) {
            return true;
        }
        text += size + (text[size] != '\0' ? 1 : 0);
    }
    return false;
}

/** Names five in a row, freestyle or exact. */
static void name_five(TttRuleChoices *choices, bool is_exact) {
    choices->has_game = true;
    choices->game = TTT_GAME_CLASSIC;
    choices->line = FIVE;
    choices->exact = is_exact;
}

/** Names a game. */
static void name_game(TttRuleChoices *choices, TttGameKind game) {
    *choices = (TttRuleChoices){
        .has_game = true, .game = game, .width = choices->width, .height = choices->height};
}

bool ttt_rules_take_title(const char *title, TttRuleChoices *choices) {
    if (affirms(title, FREESTYLE_NAMES, TTT_COUNT(FREESTYLE_NAMES))) {
        return false;
    }
    const bool is_renju = affirms(title, RENJU_NAMES, TTT_COUNT(RENJU_NAMES));
    const bool is_exact = affirms(title, EXACT_NAMES, TTT_COUNT(EXACT_NAMES));
    if (is_renju) {
        name_game(choices, TTT_GAME_RENJU);
    } else if (is_exact) {
        name_five(choices, true);
    }
    return is_renju || is_exact;
}

bool ttt_rules_is_unclear(const char *title) {
    return (has_phrase(title, RENJU_NAMES, TTT_COUNT(RENJU_NAMES)) ||
            has_phrase(title, EXACT_NAMES, TTT_COUNT(EXACT_NAMES))) &&
           !ttt_rules_take_title(title, &(TttRuleChoices){0});
}

bool ttt_rules_take_name(const char *name, TttRuleChoices *choices) {
    TttGameKind game = TTT_GAME_CLASSIC;
    if (ttt_rules_take_title(name, choices)) {
        return true;
    }
    if (ttt_rules_is_unclear(name)) {
        return false;
    }
    if (ttt_text_is_keyword(name, "4") ||
        has_phrase(name, RENJU_OPENINGS, TTT_COUNT(RENJU_OPENINGS))) {
        name_game(choices, TTT_GAME_RENJU);
    } else if (ttt_text_is_keyword(name, "1") || ttt_text_is_keyword(name, EXACT_KEYWORD)) {
        name_five(choices, true);
    } else if (has_phrase(name, GRAVITY_NAMES, TTT_COUNT(GRAVITY_NAMES))) {
        name_game(choices, TTT_GAME_GRAVITY);
    } else if (ttt_game_parse(name, &game) && game != TTT_GAME_CLASSIC) {
        name_game(choices, game);
    } else if (affirms(name, FREESTYLE_NAMES, TTT_COUNT(FREESTYLE_NAMES))) {
        name_five(choices, false);
    } else if (has_phrase(name, FIVE_NAMES, TTT_COUNT(FIVE_NAMES))) {
        choices->line = choices->has_game ? choices->line : FIVE;
    } else {
        return *name == '\0' || has_phrase(name, FREE_NAMES, TTT_COUNT(FREE_NAMES));
    }
    return true;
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
