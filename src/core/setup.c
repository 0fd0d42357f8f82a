/* Starts a game from set-up marks. */
#include "ttt/core/setup.h"

#include <assert.h>

#include "games/game.h"

TttMark ttt_setup_usual_turn(TttRules rules, const uint8_t *cells) {
    int lead = 0;
    for (int cell = 0; cell < ttt_rules_cell_count(rules); cell++) {
        lead += (cells[cell] == TTT_X) - (cells[cell] == TTT_O);
    }
    if (lead == 0) {
        return TTT_X;
    }
    return lead == 1 ? TTT_O : TTT_EMPTY;
}

bool ttt_setup_board(TttBoard *board, TttRules rules, const uint8_t *cells, TttMark turn,
                     TttText *why) {
    assert(turn != TTT_EMPTY);
    const TttGame *game = ttt_game(rules.game);
    TttBoard start = {0};
    ttt_board_init(&start, rules);
    start.turn = turn;
    for (int cell = 0; cell < ttt_rules_cell_count(rules); cell++) {
        start.cells[cell] = start.setup[cell] = cells[cell];
        start.setup_count += cells[cell] != TTT_EMPTY ? 1 : 0;
    }
    if (game->accepts != NULL && !game->accepts(&start, why)) {
        return false;
    }
    const bool x_has_line = ttt_board_find_line(&start, TTT_X).length > 0;
    const TttMark other_owner = ttt_board_find_line(&start, TTT_O).length > 0 ? TTT_O : TTT_EMPTY;
    if (x_has_line && other_owner == TTT_O) {
        *why = ttt_text("%s", _("Both X and O have a line, which no game can reach."));
        return false;
    }
    start.status = game->status(&start, x_has_line ? TTT_X : other_owner);
    start.rules.opening = ttt_board_is_set_up(&start) ? TTT_OPENING_FREE : rules.opening;
    *board = start;
    return true;
}
