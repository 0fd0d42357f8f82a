/* Starts a game from set-up marks. */
#include "ttt/core/setup.h"

#include <assert.h>
#include <string.h>

#include "games/game.h"

static const char LETTERS[] = {[TTT_X] = 'X', [TTT_O] = 'O', [TTT_EMPTY] = '.'};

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

TttText ttt_setup_format(const TttBoard *board) {
    TttText text = {0};
    const int count = ttt_rules_cell_count(board->rules);
    for (int cell = 0; cell < count; cell++) {
        text.text[cell] = LETTERS[board->setup[cell]];
    }
    text.text[count] = ' ';
    text.text[count + 1] = LETTERS[ttt_board_mover(board, 0)];
    return text;
}

TttMark ttt_setup_mark(char letter) {
    if (letter == LETTERS[TTT_X]) {
        return TTT_X;
    }
    return letter == LETTERS[TTT_O] ? TTT_O : TTT_EMPTY;
}

bool ttt_setup_parse(const char *text, TttBoard *board) {
    const int count = ttt_rules_cell_count(board->rules);
    if (strlen(text) != (size_t)count + strlen(" X") ||
        ttt_setup_mark(text[count + 1]) == TTT_EMPTY) {
        return false;
    }
    uint8_t cells[TTT_MAX_CELLS] = {0};
    for (int cell = 0; cell < count; cell++) {
        cells[cell] = (uint8_t)ttt_setup_mark(text[cell]);
    }
    TttText why = {0};
    return ttt_setup_board(board, board->rules, cells, ttt_setup_mark(text[count + 1]), &why);
}
