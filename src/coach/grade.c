/* Names the grades, and reads from them how a game went. */
#include "ttt/coach/grade.h"

#include <stdlib.h>
#include <string.h>

#include "ttt/core/text.h"

/** How far from level Swap2's offer may be, as an estimate: chances of 62%, and of 72%. */
enum { INACCURATE_IMBALANCE = 250, DOUBTFUL_IMBALANCE = 450 };

enum { DECIDED_ESTIMATE = TTT_CERTAIN * 9 / 10, HOPELESS_PERCENT = 5 };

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

bool ttt_grade_is_blame(TttMoveGrade grade) {
    return ttt_grade_is_mistake(grade) || grade == TTT_MOVE_INACCURATE;
}

bool ttt_grade_is_proven(const TttReviewedMove *move) {
    return move->before.value != TTT_UNKNOWN && move->after.value != TTT_UNKNOWN;
}

bool ttt_grade_has_fault(const TttReviewedMove *move) {
    return move->better != TTT_NO_CELL;
}

const char *ttt_move_label(const TttReviewedMove *move) {
    if (move->grade < TTT_MOVE_SEEMS_TOO_LATE || !ttt_grade_has_fault(move)) {
        return ttt_grade_label(move->grade);
    }
    // TRANSLATORS: labels for a move that lost sooner than it had to.
    return move->topics.slip == TTT_SLIP_MISSED_BLOCK ? _("Missed block") : _("Loses sooner");
}

TttMoveGrade ttt_grade_imbalance(int estimate) {
    if (estimate >= DOUBTFUL_IMBALANCE) {
        return TTT_MOVE_DOUBTFUL;
    }
    return estimate >= INACCURATE_IMBALANCE ? TTT_MOVE_INACCURATE : TTT_MOVE_UNPROVEN;
}

void ttt_review_begin(TttReview *review, const TttBoard *game, TttSwap2 swap2, uint64_t nodes) {
    const TttBoard copy = *game;
    memset(review, 0, sizeof *review);
    review->game = copy;
    review->swap2 = swap2;
    review->nodes = nodes;
    review->turning_point = -1;
}

TttMark ttt_review_maker(const TttReview *review, int index) {
    if (review->game.rules.opening != TTT_OPENING_SWAP2 || index >= TTT_SWAP2_ALL_MARKS) {
        return ttt_board_mover(&review->game, index);
    }
    TttBoard before = review->game;
    ttt_board_rewind(&before, index);
    return ttt_swap2_maker(&before, review->swap2);
}

int ttt_review_standing(const TttReview *review, int move_count) {
    const int index = move_count > 0 ? move_count - 1 : 0;
    const TttReviewedMove *move = &review->moves[index];
    const int estimate = move_count > 0 ? move->after.estimate : move->before.estimate;
    return ttt_board_mover(&review->game, index) == TTT_X ? estimate : -estimate;
}

TttReviewedChoice ttt_review_choice(const TttReview *review, int index) {
    const TttSwap2Choice choice = ttt_swap2_choice_at(review->swap2, index + 1);
    if (choice == TTT_SWAP2_UNDECIDED || !review->is_judged[index]) {
        return (TttReviewedChoice){0};
    }
    const int for_o = -ttt_review_standing(review, index + 1);
    const int passed_over[] = {
        [TTT_SWAP2_TAKE_X] = for_o, [TTT_SWAP2_TAKE_O] = -for_o, [TTT_SWAP2_ADD_TWO] = abs(for_o)};
    return (TttReviewedChoice){.choice = choice,
                               .player = ttt_mark_other(ttt_review_maker(review, index)),
                               .grade = ttt_grade_imbalance(passed_over[choice]),
                               .for_o = {.estimate = for_o}};
}

/** Returns how much of a judged move's fall stays, at the best that its side ever stands again. */
static int lasting_fall(const TttReview *review, int index) {
    const int side = ttt_board_mover(&review->game, index) == TTT_X ? 1 : -1;
    int best = review->moves[index].after.estimate;
    for (int later = index + 1; later < review->game.move_count; later++) {
        const int standing = side * ttt_review_standing(review, later + 1);
        best = review->is_judged[later] && standing > best ? standing : best;
    }
    return review->moves[index].before.estimate - best;
}

bool ttt_review_is_lasting(const TttReview *review, int index) {
    const TttReviewedMove *move = &review->moves[index];
    const int fall = move->before.estimate - move->after.estimate;
    return 3 * (fall - lasting_fall(review, index)) <= fall;
}

/** Tells whether a move could be a turning point. An inaccuracy needs chances to spoil. */
static bool can_turn_game(const TttReviewedMove *move, bool is_decided) {
    return !move->is_offer && (ttt_grade_is_mistake(move->grade) ||
                               (move->grade == TTT_MOVE_INACCURATE && is_decided &&
                                ttt_verdict_chance(move->before, TTT_PERCENT) > HOPELESS_PERCENT));
}

int ttt_review_find_turning_point(const TttReview *review) {
    const int count = review->game.move_count;
    const bool is_decided =
        count > 0 && abs(ttt_review_standing(review, count)) >= DECIDED_ESTIMATE;
    int turning_point = -1;
    int steepest = 1;
    for (int index = 0; index < count; index++) {
        if (review->is_judged[index] && can_turn_game(&review->moves[index], is_decided) &&
            ttt_review_is_lasting(review, index) && lasting_fall(review, index) >= steepest) {
            steepest = lasting_fall(review, index);
            turning_point = index;
        }
    }
    return turning_point;
}
