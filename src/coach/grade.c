/* Turns verdicts into grades. Each position has one value, so grades and graph always agree. */
#include "grade.h"

#include <stdlib.h>

#include "proofs.h"
#include "ttt/core/swap2.h"
#include "words/explain.h"

enum { DECIDED_STANDING = TTT_CERTAIN * 9 / 10, HOPELESS_PERCENT = 5 };

static const struct {
    const char *tag;
    const char *label;
} GRADES[] = {
    [TTT_MOVE_UNPROVEN] = {"good", N_("Looks good")},
    [TTT_MOVE_SOUND] = {"good", N_("Good move")},
    [TTT_MOVE_OVERLOOKED] = {"overlooked_win", N_("Overlooked win")},
    [TTT_MOVE_INACCURATE] = {"inaccuracy", N_("Looks inaccurate")},
    [TTT_MOVE_DOUBTFUL] = {"mistake", N_("Looks like a mistake")},
    [TTT_MOVE_MISSED_WIN] = {"missed_win", N_("Missed win")},
    [TTT_MOVE_LOSING] = {"losing", N_("Losing move")},
    [TTT_MOVE_SEEMS_TOO_LATE] = {"already_lost", N_("Looks lost already")},
    [TTT_MOVE_TOO_LATE] = {"already_lost", N_("Already lost")},
};

const char *ttt_grade_tag(TttMoveGrade grade) {
    return GRADES[grade].tag;
}

const char *ttt_grade_label(TttMoveGrade grade) {
    return _(GRADES[grade].label);
}

bool ttt_grade_is_mistake(TttMoveGrade grade) {
    return grade == TTT_MOVE_DOUBTFUL || grade == TTT_MOVE_MISSED_WIN || grade == TTT_MOVE_LOSING;
}

bool ttt_grade_is_proven(const TttReviewedMove *move) {
    return move->before.value != TTT_UNKNOWN && move->after.value != TTT_UNKNOWN;
}

/** Returns how far the chances fall from one verdict to another, in percent. */
static int fall_of(TttVerdict before, TttVerdict after) {
    return ttt_chance_percent(before) - ttt_chance_percent(after);
}

int ttt_grade_harm(TttVerdict before, TttVerdict after) {
    // In five in a row O starts far behind, and could otherwise never be told of a blunder.
    const int fall = fall_of(before, after);
    const int left = ttt_chance_percent(after);
    if (fall > 3 * left) {
        return 3 * fall;
    }
    return fall >= left && fall < TTT_INACCURACY_HARM ? 2 * fall : fall;
}

TttVerdict ttt_grade_estimate(TttVerdict move) {
    return (TttVerdict){.estimate = move.estimate > -TTT_CERTAIN ? move.estimate : 1 - TTT_CERTAIN};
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
        const TttBoard other = ttt_tactics_after(board, entry.best);
        const TttVerdict proof = ttt_proofs_last_move(proofs, &other);
        entry.verdict = proof.value != TTT_UNKNOWN ? ttt_grade_estimate(proof) : entry.verdict;
        if (proof.value != TTT_LOSS && entry.verdict.estimate > after.estimate) {
            return entry;
        }
    }
    return (TttProofEntry){
        .verdict = ttt_grade_estimate(after), .best = played, .is_examined = true};
}

void ttt_grade_back_up(TttProofs *proofs, const TttBoard *game) {
    TttBoard board = *game;
    ttt_board_undo(&board);
    TttProofEntry entry =
        best_known(proofs, &board, ttt_board_last_move(game), ttt_proofs_last_move(proofs, game));
    entry.is_reviewed = true;
    if (ttt_board_can_play(&board, entry.best)) {
        ttt_proofs_remember(proofs, &board, entry);
    }
}

/** Grades a move by the verdicts before and after it, and by whether a better one is known. */
static TttMoveGrade grade_of(TttVerdict before, TttVerdict after, bool has_better) {
    const int harm = has_better ? ttt_grade_harm(before, after) : 0;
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

/** Tells whether the next move is one that Swap2's opener places to be level, and not to win. */
static bool is_balancing_move(const TttBoard *board) {
    return board->rules.opening == TTT_OPENING_SWAP2 && board->move_count < TTT_SWAP2_FIRST_MARKS;
}

void ttt_grade_last_move(TttProofs *proofs, const TttBoard *game, TttReviewedMove *move) {
    TttBoard board = *game;
    ttt_board_undo(&board);
    const int played = ttt_board_last_move(game);
    const TttVerdict after = ttt_proofs_last_move(proofs, game);
    const TttProofEntry best = best_known(proofs, &board, played, after);
    const TttVerdict known = ttt_proofs_verdict(proofs, &board);
    const bool is_best_proven = best.verdict.value != TTT_UNKNOWN;
    // The length of a missed win is that of the better move's, which may not be the shortest.
    const bool is_known = after.value == TTT_WIN ? known.value == TTT_WIN
                                                 : known.value != TTT_UNKNOWN && !is_best_proven;
    move->before = is_known ? known : best.verdict;
    move->is_better_unproven = !is_best_proven;
    move->grade = is_balancing_move(&board) ? TTT_MOVE_UNPROVEN
                                            : grade_of(move->before, after, best.best != played);
    const bool has_better = ttt_grade_is_mistake(move->grade) || move->grade == TTT_MOVE_INACCURATE;
    if (!has_better && ttt_board_winner(game) != board.turn &&
        ttt_tactics_threats(&board, board.turn).count > 0) {
        move->grade = TTT_MOVE_OVERLOOKED;
    }
    const int better = has_better ? best.best : TTT_NO_CELL;
    const int reply = reply_to(proofs, game, after);
    move->better_purpose = better == move->better ? move->better_purpose : (TttPurpose){0};
    move->reply_purpose = reply == move->reply ? move->reply_purpose : (TttPurpose){0};
    const bool is_decisive = after.value == TTT_WIN || after.value == TTT_LOSS;
    if (after.value != move->after.value || after.plies != move->after.plies ||
        (!is_decisive && better != move->better)) {
        move->variation = (TttProvenLine){0};
    }
    move->better = better;
    move->reply = reply;
    move->after = after;
    move->x_standing = board.turn == TTT_X ? after.estimate : -after.estimate;
}

/** Returns who has won a reviewed game, or is all but sure to; else TTT_EMPTY. */
static TttMark likely_winner(const TttReview *review) {
    const int count = review->game.move_count;
    const int standing = count > 0 ? review->moves[count - 1].x_standing : 0;
    if (abs(standing) < DECIDED_STANDING) {
        return TTT_EMPTY;
    }
    return standing > 0 ? TTT_X : TTT_O;
}

/** Tells whether a move could be a turning point. An inaccuracy needs chances to spoil. */
static bool can_turn_game(const TttReviewedMove *move, bool is_decided) {
    return ttt_grade_is_mistake(move->grade) ||
           (move->grade == TTT_MOVE_INACCURATE && is_decided &&
            ttt_chance_percent(move->before) > HOPELESS_PERCENT);
}

int ttt_grade_turning_point(const TttReview *review) {
    // What the winner threw away came back, so only the other side's moves count.
    const TttMark winner = likely_winner(review);
    int turning_point = -1;
    int steepest = 0;
    for (int index = 0; index < review->game.move_count; index++) {
        const TttReviewedMove *move = &review->moves[index];
        const bool counts = ttt_board_mover(&review->game, index) != winner &&
                            can_turn_game(move, winner != TTT_EMPTY);
        if (review->is_judged[index] && counts && fall_of(move->before, move->after) >= steepest) {
            steepest = fall_of(move->before, move->after);
            turning_point = index;
        }
    }
    return turning_point;
}

void ttt_review_update(TttReview *review, TttProofs *proofs) {
    TttBoard game = review->game;
    while (proofs != NULL && game.move_count > 0 && review->is_judged[game.move_count - 1]) {
        ttt_grade_back_up(proofs, &game);
        ttt_grade_last_move(proofs, &game, &review->moves[game.move_count - 1]);
        ttt_board_undo(&game);
    }
    review->turning_point = ttt_grade_turning_point(review);
}
