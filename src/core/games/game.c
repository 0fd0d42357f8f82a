/* The list of the games, and what can be read straight from their tables. */
#include "game.h"

#include <assert.h>

#include "ttt/core/game.h"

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

TttText ttt_rules_explain(TttRules rules) {
    return ttt_game(rules.game)->describe(rules);
}
