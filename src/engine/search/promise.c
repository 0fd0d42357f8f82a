#include "promise.h"

void ttt_promise_note(TttPromise *promise, const TttBoard *board, const TttJudgement *judgement) {
    if (judgement->verdict.value == TTT_WIN) {
        *promise = (TttPromise){.board = *board, .plies = judgement->verdict.plies - 1};
        ttt_board_play(&promise->board, judgement->best);
    }
}

bool ttt_promise_covers(const TttPromise *promise, const TttBoard *board) {
    const TttBoard *won = &promise->board;
    const int replies = board->turn == won->turn ? 0 : 1;
    bool follows = promise->plies > 0 && ttt_rules_equal(won->rules, board->rules) &&
                   board->move_count == won->move_count + replies;
    for (int i = 0; i < won->move_count && follows; i++) {
        follows = board->cells[won->moves[i]] == won->cells[won->moves[i]];
    }
    return follows;
}

int ttt_promise_plies(const TttPromise *promise, const TttBoard *board) {
    const bool is_winners_turn = board->turn != promise->board.turn;
    return is_winners_turn && ttt_promise_covers(promise, board) ? promise->plies - 1 : 0;
}
