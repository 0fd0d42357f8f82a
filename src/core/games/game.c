/* The list of the games, and the rules that each can be played by. */
#include "ttt/core/game.h"

#include <assert.h>

#include "game.h"

enum { SWAP2_LINE = 5, SWAP2_USUAL_SIDE = 15 };

static const char *const OPENING_TAGS[] = {
    [TTT_OPENING_FREE] = "free", [TTT_OPENING_SWAP2] = "swap2"};

static const TttGame *const GAMES[TTT_GAME_COUNT] = {
    [TTT_GAME_CLASSIC] = &TTT_CLASSIC_GAME,   [TTT_GAME_VANISHING] = &TTT_VANISHING_GAME,
    [TTT_GAME_ULTIMATE] = &TTT_ULTIMATE_GAME, [TTT_GAME_GRAVITY] = &TTT_GRAVITY_GAME,
    [TTT_GAME_MISERE] = &TTT_MISERE_GAME,     [TTT_GAME_RENJU] = &TTT_RENJU_GAME,
};

const TttGame *ttt_game(TttGameKind game) {
    assert((unsigned)game < TTT_GAME_COUNT);
    return GAMES[game];
}

const char *ttt_game_tag(TttGameKind game) {
    return ttt_game(game)->tag;
}

bool ttt_game_parse(const char *tag, TttGameKind *game) {
    for (int index = 0; index < TTT_GAME_COUNT; index++) {
        if (ttt_text_is_keyword(tag, GAMES[index]->tag)) {
            *game = (TttGameKind)index;
            return true;
        }
    }
    return false;
}

const char *ttt_game_label(TttGameKind game) {
    return _(ttt_game(game)->label);
}

TttRules ttt_game_rules(TttGameKind game) {
    return ttt_game(game)->usual;
}

bool ttt_game_is_resizable(TttGameKind game) {
    return ttt_game(game)->default_line != NULL;
}

bool ttt_game_allows_exact(TttGameKind game) {
    return ttt_game(game)->allows_exact;
}

bool ttt_game_drops_marks(TttGameKind game) {
    return ttt_game(game)->landing != NULL;
}

/** Tells whether rules have their game's usual board and line. */
static bool has_usual_board(TttRules rules) {
    const TttRules usual = ttt_game_rules(rules.game);
    return rules.width == usual.width && rules.height == usual.height && rules.line == usual.line;
}

/** Tells whether a side's length is within the limits. */
static bool is_valid_side(int side) {
    return side >= TTT_MIN_SIDE && side <= TTT_MAX_SIDE;
}

/** Tells whether a known game can be played by some rules, and if not, names their first fault. */
static bool check_rules(TttRules rules, TttText *why) {
    const TttGame *game = ttt_game(rules.game);
    const int longest = ttt_rules_longest_line(rules);
    const bool is_five_in_a_row = rules.line == SWAP2_LINE && game->allows_swap2;
    if (!is_valid_side(rules.width) || !is_valid_side(rules.height)) {
        *why = ttt_text(_("A board of %d×%d is not possible. Each side has %d to %d cells."),
                        rules.width, rules.height, TTT_MIN_SIDE, TTT_MAX_SIDE);
    } else if (!ttt_game_is_resizable(rules.game) && !has_usual_board(rules)) {
        *why = ttt_text(_("%s is always played on %d×%d, with a line of %d."), _(game->label),
                        game->usual.width, game->usual.height, game->usual.line);
    } else if (rules.line < TTT_MIN_LINE || rules.line > longest) {
        *why = ttt_text(_("A line of %d is not possible on %d×%d. It can be from %d to %d."),
                        rules.line, rules.width, rules.height, TTT_MIN_LINE, longest);
    } else if (rules.exact && !game->allows_exact) {
        *why = ttt_text(_("%s cannot be played with the exact rule."), _(game->label));
    } else if (rules.opening != TTT_OPENING_FREE && !is_five_in_a_row) {
        *why = ttt_text("%s", _("Swap2 is only for five in a row and renju."));
    } else {
        return true;
    }
    return false;
}

bool ttt_rules_are_valid(TttRules rules) {
    TttText why = {0};
    return (unsigned)rules.game < TTT_GAME_COUNT && (unsigned)rules.opening <= TTT_OPENING_SWAP2 &&
           check_rules(rules, &why);
}

bool ttt_rules_choose(TttRuleChoices choices, TttRules *rules, TttText *why) {
    const TttGame *game = ttt_game(choices.game);
    TttRules chosen = game->usual;
    chosen.exact = choices.exact;
    chosen.opening = choices.opening;
    if (choices.width != 0 || choices.height != 0) {
        chosen.width = choices.width;
        chosen.height = choices.height;
    } else if (choices.opening == TTT_OPENING_SWAP2 && game->allows_swap2) {
        chosen.width = chosen.height = SWAP2_USUAL_SIDE;
    }
    if (choices.line != 0) {
        chosen.line = choices.line;
    } else if (game->default_line != NULL) {
        chosen.line = game->default_line(chosen.width, chosen.height);
    }
    if (!check_rules(chosen, why)) {
        return false;
    }
    *rules = chosen;
    return true;
}

bool ttt_rules_change(TttRuleChoices choices, TttRules *rules, TttText *why) {
    if (!choices.has_game && choices.width != 0) {
        choices.game = ttt_game_is_resizable(rules->game) ? rules->game : TTT_GAME_CLASSIC;
    } else if (!choices.has_game) {
        choices.game = rules->game;
        choices.width = rules->width;
        choices.height = rules->height;
        choices.line = rules->line;
        choices.exact = choices.exact || rules->exact;
        choices.opening = choices.opening != TTT_OPENING_FREE ? choices.opening : rules->opening;
    }
    return ttt_rules_choose(choices, rules, why);
}

const char *ttt_rules_game_label(TttRules rules) {
    return ttt_rules_is_five(rules) ? _("Five in a row") : ttt_game_label(rules.game);
}

TttText ttt_rules_label(TttRules rules) {
    const char *name = ttt_game_label(rules.game);
    TttText label =
        ttt_text(rules.exact ? _("%d×%d, exactly %d in a row") : _("%d×%d, %d in a row"),
                 rules.width, rules.height, rules.line);
    if (rules.game != TTT_GAME_CLASSIC) {
        label =
            has_usual_board(rules) ? ttt_text("%s", name) : ttt_text("%s (%s)", name, label.text);
    }
    return rules.opening == TTT_OPENING_SWAP2 ? ttt_text("%s, Swap2", label.text) : label;
}

const char *ttt_opening_tag(TttOpening opening) {
    return OPENING_TAGS[opening];
}

bool ttt_opening_parse(const char *tag, TttOpening *opening) {
    for (int index = 0; index < TTT_COUNT(OPENING_TAGS); index++) {
        if (ttt_text_is_keyword(tag, OPENING_TAGS[index])) {
            *opening = (TttOpening)index;
            return true;
        }
    }
    return false;
}

TttText ttt_rules_explain(TttRules rules) {
    return ttt_game(rules.game)->describe(rules);
}
