/* Grades a move by what a memory holds of the positions around it. Each position has one value, so
 * grades and graph always agree. `game` ends with the move, and `board` is the position before. */
#include "grading.h"

#include <stdlib.h>

#include "motifs/lines.h"
#include "ttt/coach/review.h"
#include "words/explain.h"

enum {
    LOPSIDED_ESTIMATE = TTT_CERTAIN * 3 / 5, /**< Chances of 20% or 80%. */
    HOPELESS_PERCENT = 7,                    /**< To lose less than this does no mistake's harm. */
};

int ttt_grading_harm(TttVerdict before, TttVerdict after) {
    // In five in a row O starts far behind, and could otherwise never be told of a blunder.
    const int left = ttt_verdict_chance(after, TTT_PERCENT);
    const int fall = ttt_verdict_chance(before, TTT_PERCENT) - left;
    if (fall > 3 * left) {
        return 3 * fall;
    }
    return fall >= left && fall < TTT_INACCURACY_HARM ? 2 * fall : fall;
}

TttVerdict ttt_grading_estimate(TttVerdict move) {
    return (TttVerdict){.estimate = move.estimate > -TTT_CERTAIN ? move.estimate : 1 - TTT_CERTAIN};
}

/** Tells whether a move that is not proven to hold lies far from the play, in a lopsided game. */
static bool is_astray(const TttBoard *board, int played, TttVerdict after, int best) {
    return ttt_coach_game(board->rules)->allows_null_move && best != TTT_NO_CELL &&
           after.value != TTT_WIN && abs(after.estimate) >= LOPSIDED_ESTIMATE &&
           ttt_lines_is_astray(board, played, best);
}

/** Returns the better of the move played and the best that is remembered, with its verdict. */
static TttProofEntry best_known(TttProofs *proofs, const TttBoard *board, int played,
                                TttVerdict after) {
    TttProofEntry entry = ttt_proofs_recall(proofs, board);
    if (after.value == TTT_WIN && ttt_verdict_rank(after) >= ttt_verdict_rank(entry.verdict)) {
        return (TttProofEntry){.verdict = after, .best = played};
    }
    if (entry.verdict.value != TTT_UNKNOWN) {
        return entry;
    }
    if (entry.best != TTT_NO_CELL && entry.best != played) {
        const TttVerdict proof = ttt_proofs_move(proofs, board, entry.best);
        entry.verdict = proof.value != TTT_UNKNOWN ? ttt_grading_estimate(proof) : entry.verdict;
        if (proof.value != TTT_LOSS && entry.verdict.estimate > after.estimate) {
            return entry;
        }
        if (proof.value != TTT_LOSS && is_astray(board, played, after, entry.best)) {
            entry.verdict = ttt_grading_estimate(after);
            return entry;
        }
    }
    return (TttProofEntry){
        .verdict = ttt_grading_estimate(after), .best = played, .is_examined = true};
}

void ttt_grading_back_up(TttProofs *proofs, const TttBoard *game) {
    const TttBoard board = ttt_board_before(game);
    TttProofEntry entry =
        best_known(proofs, &board, ttt_board_last_move(game), ttt_proofs_last_move(proofs, game));
    entry.is_reviewed = true;
    if (ttt_board_can_play(&board, entry.best)) {
        ttt_proofs_remember(proofs, &board, entry);
    }
}

/** Grades a move by the verdicts before and after it, and by whether a better one is known. */
static TttMoveGrade grade_of(TttVerdict before, TttVerdict after, bool has_better) {
    const int harm = has_better ? ttt_grading_harm(before, after) : 0;
    if (before.value == TTT_LOSS) {
        return TTT_MOVE_TOO_LATE;
    }
    if (after.value == TTT_LOSS) {
        return harm >= TTT_MISTAKE_HARM ? TTT_MOVE_LOSING : TTT_MOVE_SEEMS_TOO_LATE;
    }
    if (before.value != TTT_UNKNOWN && before.value == after.value) {
        return TTT_MOVE_SOUND;
    }
    if (has_better && before.value == TTT_WIN && after.value == TTT_DRAW) {
        return TTT_MOVE_MISSED_WIN;
    }
    if (harm >= TTT_MISTAKE_HARM) {
        return TTT_MOVE_DOUBTFUL;
    }
    return harm >= TTT_INACCURACY_HARM ? TTT_MOVE_INACCURATE : TTT_MOVE_UNPROVEN;
}

/** Returns the best answer to a game's last move; to a losing one, only a proven win in time. */
static int reply_to(TttProofs *proofs, const TttBoard *game, TttVerdict after) {
    const TttProofEntry entry = ttt_proofs_recall(proofs, game);
    const bool is_known = game->status == TTT_PLAYING &&
                          (after.value != TTT_LOSS ||
                           (entry.verdict.value == TTT_WIN && entry.verdict.plies < after.plies));
    return is_known ? entry.best : TTT_NO_CELL;
}

/** Grades a move that the chances alone would pass, by what can be seen on the board. */
static TttMoveGrade grade_by_sight(const TttBoard *board, const TttBoard *game,
                                   const TttReviewedMove *move) {
    if (ttt_board_winner(game) != board->turn &&
        ttt_tactics_threats(board, board->turn).count > 0) {
        return TTT_MOVE_OVERLOOKED;
    }
    if (move->is_astray && move->grade == TTT_MOVE_UNPROVEN) {
        const bool is_hopeless = ttt_verdict_chance(move->before, TTT_PERCENT) < HOPELESS_PERCENT;
        return is_hopeless ? TTT_MOVE_SEEMS_TOO_LATE : TTT_MOVE_INACCURATE;
    }
    return move->grade;
}

/** Gives a move its better one and its reply, and drops what was found of any others. */
static void set_alternatives(TttReviewedMove *move, int better, int reply) {
    if (better != move->better) {
        move->better = better;
        move->better_purpose = (TttPurpose){0};
        move->missed = (TttProvenLine){0};
    }
    if (reply != move->reply) {
        move->reply = reply;
        move->reply_purpose = (TttPurpose){0};
    }
}

void ttt_grading_grade(TttProofs *proofs, const TttBoard *game, TttReviewedMove *move) {
    const TttBoard board = ttt_board_before(game);
    const int played = ttt_board_last_move(game);
    const TttVerdict after = ttt_proofs_last_move(proofs, game);
    const TttProofEntry best = best_known(proofs, &board, played, after);
    const TttVerdict known = ttt_proofs_verdict(proofs, &board);
    const bool is_best_proven = best.verdict.value != TTT_UNKNOWN;
    // The length of a missed win is that of the better move's, which may not be the shortest.
    const bool is_known = after.value == TTT_WIN ? known.value == TTT_WIN
                                                 : known.value != TTT_UNKNOWN && !is_best_proven;
    if (after.value != move->after.value || after.plies != move->after.plies) {
        move->variation = (TttProvenLine){0};
    }
    move->before = is_known ? known : best.verdict;
    move->after = after;
    move->best = ttt_board_can_play(&board, best.best) ? best.best : TTT_NO_CELL;
    move->is_better_unproven = !is_best_proven;
    if (move->is_offer) {
        move->grade = TTT_MOVE_UNPROVEN;
        set_alternatives(move, TTT_NO_CELL, TTT_NO_CELL);
        return;
    }
    move->is_astray = is_astray(&board, played, after, best.best);
    move->grade = grade_of(move->before, after, best.best != played);
    move->grade =
        ttt_grade_is_blame(move->grade) ? move->grade : grade_by_sight(&board, game, move);
    const TttThreats wins = ttt_tactics_threats(&board, board.turn);
    int better = ttt_grade_is_blame(move->grade) ? best.best : TTT_NO_CELL;
    if (wins.count > 0 && ttt_board_winner(game) != board.turn &&
        (better == TTT_NO_CELL || !ttt_board_wins_at(&board, better, board.turn))) {
        better = wins.cells[0];
    }
    set_alternatives(move, better, reply_to(proofs, game, after));
}

/** Remembers the position before a game's last move, and the one after it, as a review saw them. */
static void remember_move(TttProofs *proofs, const TttBoard *game, const TttReviewedMove *move) {
    const TttBoard board = ttt_board_before(game);
    TttProofEntry entry = {move->before, move->best, .is_reviewed = true, .is_examined = true};
    if (move->before.value != TTT_UNKNOWN &&
        (move->is_better_unproven || move->after.value == TTT_WIN)) {
        // What is proven of the position is then not proven of its best move.
        entry.best = TTT_NO_CELL;
    }
    ttt_proofs_remember(proofs, &board, entry);
    if (move->after.value == TTT_WIN) {
        ttt_proofs_remember(
            proofs, &board,
            (TttProofEntry){.verdict = move->after, .best = ttt_board_last_move(game)});
    }
    if (game->status == TTT_PLAYING) {
        const TttVerdict next = move->after.value == TTT_WIN || move->after.value == TTT_LOSS
                                    ? ttt_verdict_after(move->after)
                                    : ttt_verdict_before(move->after);
        const int reply = move->after.value == TTT_LOSS || move->after.value == TTT_UNKNOWN
                              ? move->reply
                              : TTT_NO_CELL;
        ttt_proofs_remember(proofs, game, (TttProofEntry){next, reply, .is_reviewed = true});
    }
}

void ttt_review_remember(const TttReview *review, TttProofs *proofs) {
    TttBoard game = review->game;
    ttt_board_rewind(&game, 0);
    for (int index = 0; index < review->game.move_count; index++) {
        ttt_board_replay(&game, review->game.moves[index]);
        if (review->is_judged[index]) {
            remember_move(proofs, &game, &review->moves[index]);
        }
    }
}
