#include "phrases.h"

TttText phrase_size(TttRules rules) {
    return ttt_text("%d×%d", rules.width, rules.height);
}

TttText phrase_line(TttRules rules) {
    return ttt_text(rules.exact ? ngettext("Exactly %d in a row", "Exactly %d in a row", rules.line)
                                : ngettext("%d in a row", "%d in a row", rules.line),
                    rules.line);
}

TttText phrase_rules(TttRules rules) {
    return ttt_text("%s · %s", phrase_size(rules).text, phrase_line(rules).text);
}

TttText phrase_player(const TttPlayer *player) {
    return player->is_computer
               ? ttt_text("%s (%s)", player->name.text, ttt_level_label(player->level))
               : ttt_text("%s", player->name.text);
}

TttText phrase_pairing(const TttRecord *game) {
    // TRANSLATORS: the two players of a game.
    return ttt_text(_("%s against %s"), phrase_player(&game->players[TTT_X]).text,
                    phrase_player(&game->players[TTT_O]).text);
}

TttText phrase_result(const TttRecord *game) {
    const TttMark winner = ttt_board_winner(&game->board);
    if (winner != TTT_EMPTY) {
        return ttt_text(_("%s wins"), game->players[winner].name.text);
    }
    return ttt_text("%s", game->board.status == TTT_TIE ? _("Tie") : _("Unfinished"));
}
