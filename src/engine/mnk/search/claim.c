#include "claim.h"

void ttt_claim_note(TttClaim *claim, const TttBoard *board, const TttJudgement *judgement) {
    if (judgement->verdict.value == TTT_WIN) {
        *claim = (TttClaim){.board = *board, .plies = judgement->verdict.plies - 1};
        ttt_board_play(&claim->board, judgement->best);
    }
}

bool ttt_claim_covers(const TttClaim *claim, const TttBoard *board) {
    const TttBoard *won = &claim->board;
    const int replies = board->turn == won->turn ? 0 : 1;
    bool follows = claim->plies > 0 && ttt_rules_equal(won->rules, board->rules) &&
                   ttt_board_free_count(board) == ttt_board_free_count(won) - replies;
    for (int cell = 0; follows && cell < ttt_rules_cell_count(won->rules); cell++) {
        follows = won->cells[cell] == TTT_EMPTY || board->cells[cell] == won->cells[cell];
    }
    return follows;
}

int ttt_claim_plies(const TttClaim *claim, const TttBoard *board) {
    const bool is_winners_turn = board->turn != claim->board.turn;
    return is_winners_turn && ttt_claim_covers(claim, board) ? claim->plies - 1 : 0;
}
