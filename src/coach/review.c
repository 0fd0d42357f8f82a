/* Judges a game from its last move back, so that each position is seen with hindsight. A short
 * search finds the suspects, and they get the rest of the time. */
#include "ttt/coach/review.h"

#include "grade.h"
#include "proofs.h"
#include "purpose.h"
#include "suspect.h"

/** Efforts, in percent of the limits for one position. */
enum {
    FIRST_LOOK = 45,
    SAVED_PER_MOVE = TTT_PERCENT - FIRST_LOOK - TTT_PURPOSE_PERCENT,
    FIRST_SAVINGS = 1200, /**< A short game has its suspects too. */
    LEAST_EXAMINATION = 150,
    MOST_EXAMINATION = 500,
    LEAST_CONFIRMATION = 500,
    MOST_CONFIRMATION = 800,
    VARIATION = 300,
};

/** One review in progress. */
typedef struct {
    TttCoach coach;
    const TttLimits *limits;
    int savings; /**< The effort that is left for suspects. */
} Reviewer;

/** Tells whether the review has been cancelled. */
static bool is_stopped(const Reviewer *reviewer) {
    return reviewer->limits->stop != NULL && atomic_load(reviewer->limits->stop);
}

/** Searches a position, unless the game is over there or a review has been there before. */
static void look_at(const Reviewer *reviewer, const TttBoard *board, int effort) {
    TttProofs *proofs = reviewer->coach.proofs;
    const bool is_settled = ttt_proofs_recall(proofs, board).is_reviewed &&
                            ttt_proofs_verdict(proofs, board).value == TTT_UNKNOWN;
    if (board->status == TTT_PLAYING && !is_settled) {
        TttCoachSearch search = ttt_coach_start_search(reviewer->coach, reviewer->limits, effort);
        ttt_coach_judge(&search, board, TTT_PERCENT);
    }
}

/** Returns a third of the savings, within bounds. */
static int affordable(const Reviewer *reviewer, int least, int most) {
    const int effort = reviewer->savings / 3;
    if (effort < least) {
        return least;
    }
    return effort > most ? most : effort;
}

/** Examines a game's last move if it is a suspect, and for longer if it seems a mistake. */
static void examine(Reviewer *reviewer, const TttBoard *game) {
    TttProofs *proofs = reviewer->coach.proofs;
    const int harm = ttt_suspect_harm(proofs, game);
    if (harm < TTT_INACCURACY_HARM) {
        return;
    }
    int effort = harm >= TTT_MISTAKE_HARM
                     ? affordable(reviewer, LEAST_EXAMINATION, MOST_EXAMINATION)
                     : LEAST_EXAMINATION;
    TttCoachSearch search = ttt_coach_start_search(reviewer->coach, reviewer->limits, effort);
    ttt_suspect_examine(&search, game);
    // A search that finds a proof stops early, so it is not charged to the savings.
    TttBoard board = *game;
    ttt_board_undo(&board);
    const bool is_proven = ttt_proofs_verdict(proofs, &board).value != TTT_UNKNOWN &&
                           ttt_proofs_verdict(proofs, game).value != TTT_UNKNOWN;
    reviewer->savings -= is_proven ? 0 : effort;
    if (ttt_suspect_has_shaky_better(proofs, game)) {
        effort = affordable(reviewer, LEAST_CONFIRMATION, MOST_CONFIRMATION);
        search = ttt_coach_start_search(reviewer->coach, reviewer->limits, effort);
        ttt_suspect_confirm_better(&search, game);
        reviewer->savings -= effort;
    }
}

/** Tells whether a move is proven to win or to lose. */
static bool is_decisive(const TttReviewedMove *move) {
    return move->after.value == TTT_WIN || move->after.value == TTT_LOSS;
}

/** Plays out the win that a graded move leads to, or else the one that it lets go, if any. */
static void add_variation(const Reviewer *reviewer, const TttBoard *game, TttReviewedMove *move) {
    const bool is_missed = !is_decisive(move) && move->before.value == TTT_WIN &&
                           move->better != TTT_NO_CELL && !move->is_better_unproven;
    if ((is_decisive(move) || is_missed) && move->variation.length == 0) {
        TttBoard start = *game;
        ttt_board_rewind(&start, game->move_count - (is_missed ? 1 : 0));
        TttCoachSearch search =
            ttt_coach_start_search(reviewer->coach, reviewer->limits, VARIATION);
        const TttProvenLine line = ttt_coach_play_out(&search, &start);
        // Playing it out may have proven more, such as a quicker win by another move.
        ttt_grade_last_move(reviewer->coach.proofs, game, move);
        if (!is_missed || (!is_decisive(move) && line.moves[0] == move->better)) {
            move->variation = line;
        }
    }
}

/** Searches for the purposes of the unproven quiet moves that will be spoken of. */
static void add_purposes(const Reviewer *reviewer, const TttBoard *game, TttReviewedMove *move) {
    TttEngine *engine = reviewer->coach.engine;
    TttBoard board = *game;
    ttt_board_undo(&board);
    if (move->grade == TTT_MOVE_UNPROVEN) {
        move->purpose =
            ttt_purpose_find(engine, &board, ttt_board_last_move(game), reviewer->limits);
    }
    if (move->better != TTT_NO_CELL && move->before.value == TTT_UNKNOWN) {
        move->better_purpose = ttt_purpose_find(engine, &board, move->better, reviewer->limits);
    }
    if (move->better != TTT_NO_CELL && move->reply != TTT_NO_CELL &&
        move->after.value == TTT_UNKNOWN) {
        move->reply_purpose = ttt_purpose_find(engine, game, move->reply, reviewer->limits);
    }
}

/** Grades a game's last move, once the position after it has been looked at. */
static void grade(Reviewer *reviewer, const TttBoard *game, TttReviewedMove *move) {
    TttBoard board = *game;
    ttt_board_undo(&board);
    look_at(reviewer, &board, FIRST_LOOK);
    examine(reviewer, game);
    if (is_stopped(reviewer)) {
        return;
    }
    ttt_grade_back_up(reviewer->coach.proofs, game);
    ttt_grade_last_move(reviewer->coach.proofs, game, move);
    add_variation(reviewer, game, move);
    add_purposes(reviewer, game, move);
}

/** Grades again, first move first, the moves that an earlier position's proof has reached. */
static void carry_proofs_forward(Reviewer *reviewer, TttReview *review) {
    TttProofs *proofs = reviewer->coach.proofs;
    for (int index = 0; index < review->game.move_count && !is_stopped(reviewer); index++) {
        TttBoard game = review->game;
        ttt_board_rewind(&game, index + 1);
        TttReviewedMove *move = &review->moves[index];
        const TttReviewedMove old = *move;
        ttt_grade_last_move(proofs, &game, move);
        if (move->before.value != old.before.value || move->after.value != old.after.value) {
            grade(reviewer, &game, move);
        }
    }
    ttt_review_update(review, proofs);
    TttBoard game = review->game;
    while (game.move_count > 0 && !is_stopped(reviewer)) {
        add_variation(reviewer, &game, &review->moves[game.move_count - 1]);
        ttt_board_undo(&game);
    }
}

/** Returns a reviewer with a memory: the coach's, or else one that `own` is left holding. */
static Reviewer start_reviewer(TttCoach coach, const TttLimits *limits, int move_count,
                               TttProofs **own) {
    *own = coach.proofs == NULL ? ttt_proofs_create() : NULL;
    coach.proofs = coach.proofs != NULL ? coach.proofs : *own;
    return (Reviewer){
        .coach = coach, .limits = limits, .savings = FIRST_SAVINGS + move_count * SAVED_PER_MOVE};
}

void ttt_coach_review(TttCoach coach, const TttBoard *game, const TttLimits *limits,
                      TttReview *review, TttReviewListener *listen, void *context) {
    TttProofs *own = NULL;
    Reviewer reviewer = start_reviewer(coach, limits, game->move_count, &own);
    TttBoard board = *game;
    *review = (TttReview){.game = board, .turning_point = -1};
    if (board.move_count > 0) {
        look_at(&reviewer, &board, TTT_PERCENT);
    }
    while (board.move_count > 0 && !is_stopped(&reviewer)) {
        const int index = board.move_count - 1;
        grade(&reviewer, &board, &review->moves[index]);
        ttt_board_undo(&board);
        if (!is_stopped(&reviewer)) {
            review->is_judged[index] = true;
            review->done++;
            if (index == 0) {
                carry_proofs_forward(&reviewer, review);
            }
            review->turning_point = ttt_grade_turning_point(review);
            if (listen != NULL) {
                listen(context, review);
            }
        }
    }
    ttt_proofs_destroy(own);
}

TttReviewedMove ttt_coach_review_last_move(TttCoach coach, const TttBoard *game,
                                           const TttLimits *limits) {
    TttProofs *own = NULL;
    Reviewer reviewer = start_reviewer(coach, limits, 1, &own);
    TttReviewedMove move = {.better = TTT_NO_CELL, .reply = TTT_NO_CELL};
    // A second look at a position could only disagree with the grade that the first has given.
    if (ttt_proofs_recall(reviewer.coach.proofs, game).best == TTT_NO_CELL) {
        look_at(&reviewer, game, TTT_PERCENT);
    }
    grade(&reviewer, game, &move);
    ttt_proofs_destroy(own);
    return move;
}
