/* Looks at a move once, for all the sentences about it. */
#include "facts.h"

#include <string.h>

TttNames ttt_names_told_apart(TttNames names) {
    return strcmp(names.of[TTT_X], names.of[TTT_O]) == 0 ? (TttNames){.of = {"X", "O"}} : names;
}

TttMoveFacts ttt_facts_of(const TttBoard *board, int cell, TttNames names) {
    names = ttt_names_told_apart(names);
    const TttMark rival_mark = ttt_mark_other(board->turn);
    TttMoveFacts facts = {.before = *board,
                          .after = *board,
                          .cell = cell,
                          .mark = board->turn,
                          .rival_mark = rival_mark,
                          .names = names,
                          .name = ttt_cell_name(board->rules, cell),
                          .player = names.of[board->turn],
                          .rival = names.of[rival_mark]};
    ttt_board_replay(&facts.after, cell);
    if (ttt_board_wins_at(board, cell, rival_mark)) {
        facts.blocked = ttt_board_line_through(board, cell, rival_mark);
    }
    facts.threats = ttt_tactics_threats(&facts.after, facts.mark);
    facts.rival_threats = ttt_tactics_threats(&facts.after, rival_mark);
    return facts;
}

TttCellName ttt_facts_cell(const TttMoveFacts *facts, int cell) {
    return ttt_cell_name(facts->before.rules, cell);
}
