/* The wording that several screens share. */
#include "phrases.h"

#include <string.h>

#include "ttt/core/game.h"
#include "ttt/core/system.h"

TttText phrase_player(const TttPlayer *player) {
    return ttt_player_has_level(player)
               ? ttt_text("%s (%s)", player->name.text, ttt_level_label(player->level))
               : ttt_text("%s", player->name.text);
}

TttText phrase_pairing(const TttRecord *game) {
    // TRANSLATORS: the two players of a game.
    return ttt_text(_("%s against %s"), phrase_player(&game->players[TTT_X]).text,
                    phrase_player(&game->players[TTT_O]).text);
}

TttMark phrase_winner(const TttRecord *game) {
    const TttStatus status = ttt_record_status(game);
    if (status == TTT_X_WON) {
        return TTT_X;
    }
    return status == TTT_O_WON ? TTT_O : TTT_EMPTY;
}

TttText phrase_result(const TttRecord *game) {
    const TttMark winner = phrase_winner(game);
    if (winner != TTT_EMPTY) {
        return ttt_text(_("%s wins"), game->players[winner].name.text);
    }
    return ttt_text("%s", game->board.status == TTT_TIE ? _("Tie") : _("Unfinished"));
}

TttText phrase_keys(const char *keys) {
    static const char ctrl[] = "Ctrl+";
    // TRANSLATORS: the key's name as it is printed on keyboards, as in "Ctrl+Z".
    const char *name = ttt_system_uses_command_key() ? "Cmd" : _("Ctrl");
    TttText text = {0};
    for (const char *next = strstr(keys, ctrl); next != NULL; next = strstr(keys, ctrl)) {
        text = ttt_text("%s%.*s%s+", text.text, (int)(next - keys), keys, name);
        keys = next + strlen(ctrl);
    }
    return ttt_text("%s%s", text.text, keys);
}

TttText phrase_rules(TttRules rules) {
    const TttText game = ttt_rules_explain(rules);
    if (rules.opening != TTT_OPENING_SWAP2) {
        return game;
    }
    return ttt_text("%s %s", game.text,
                    _("With Swap2, one player places X, O and X. The other then chooses a side, or "
                      "places two more marks and lets the opener choose."));
}
