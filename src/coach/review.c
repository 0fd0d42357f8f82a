/* Judges a game from its last move back, so that each proof helps with the position before it. */
#include "ttt/coach/review.h"

#include "allowance.h"
#include "tactics.h"
#include "values.h"

enum {
    DOUBTFUL_DROP = 400, /**< The fall in the estimate that makes a move doubtful. */
    MOST_RESCUES = 4,    /**< How many other moves are searched when the one played loses. */
};

/** What every search of one review uses. */
typedef struct {
    TttEngine *engine;
    TttLimits limits;
} Reviewer;

/** Returns a reviewer who works at full strength. */
static Reviewer reviewer_with(TttEngine *engine, const TttLimits *limits) {
    return (Reviewer){.engine = engine, .limits = ttt_allowance_start(limits).limits};
}

/** Tells whether the review has been cancelled. */
static bool is_stopped(const Reviewer *reviewer) {
    return reviewer->limits.stop != NULL && atomic_load(reviewer->limits.stop);
}

/** Judges the move that led to a position, which may have ended the game. */
static TttVerdict judge_last_move(const Reviewer *reviewer, const TttBoard *board) {
    if (board->status == TTT_PLAYING) {
        return ttt_verdict_before(
            ttt_engine_judge(reviewer->engine, board, &reviewer->limits).verdict);
    }
    return ttt_verdict_proven(board->status == TTT_TIE ? TTT_DRAW : TTT_WIN, 1);
}

/**
 * The move played loses, yet the position before it is unproven. Looks for a move that survives a
 * search of its own, so that the review recommends none that is just as bad. If all turn out to
 * lose, the position was lost already.
 */
static void seek_rescue(const Reviewer *reviewer, const TttBoard *board, int played,
                        TttReviewedMove *move) {
    TttMoveValues values = {0};
    ttt_engine_judge_moves(reviewer->engine, board, &reviewer->limits, &values, NULL, NULL);
    values.of[played] = move->after;
    values.is_rated[played] = true;
    int rescue = ttt_values_best(board, &values);
    int searched = TTT_NO_CELL;
    for (int tries = 0;
         tries < MOST_RESCUES && rescue != searched && !ttt_values_show(&values, rescue, TTT_LOSS);
         tries++) {
        const TttBoard trial = ttt_tactics_after(board, rescue);
        const TttVerdict verdict = judge_last_move(reviewer, &trial);
        if (verdict.value != TTT_UNKNOWN) {
            values.of[rescue] = verdict;
            values.is_rated[rescue] = true;
        }
        searched = rescue;
        rescue = ttt_values_best(board, &values);
    }
    move->better = rescue;
    move->before = ttt_values_verdict(board, &values);
}

/** Lets what is proven on either side of a move complete what is known on the other. */
static void share_proofs(TttReviewedMove *move, bool was_best) {
    if (move->after.value == TTT_WIN &&
        (move->before.value != TTT_WIN || move->after.plies < move->before.plies)) {
        move->before = move->after;
    } else if (move->after.value == TTT_UNKNOWN && move->before.value != TTT_UNKNOWN &&
               (was_best || move->before.value == TTT_LOSS)) {
        move->after = move->before;
    }
}

/** Grades a move by the verdicts before and after it. */
static TttMoveGrade grade_of(const TttReviewedMove *move, bool was_best) {
    const TttValue before = move->before.value;
    const TttValue after = move->after.value;
    if (before == TTT_LOSS) {
        return TTT_MOVE_TOO_LATE;
    }
    if (after == TTT_LOSS) {
        return TTT_MOVE_LOSING;
    }
    if (before == TTT_WIN && after == TTT_DRAW) {
        return TTT_MOVE_MISSED_WIN;
    }
    if (before != TTT_UNKNOWN && before == after) {
        return TTT_MOVE_SOUND;
    }
    const bool fell = move->before.estimate - move->after.estimate >= DOUBTFUL_DROP;
    return fell && !was_best ? TTT_MOVE_DOUBTFUL : TTT_MOVE_UNPROVEN;
}

/** Reviews the move `played` on a board, given the verdict on that move. */
static TttReviewedMove review_move(const Reviewer *reviewer, const TttBoard *board, int played,
                                   TttVerdict after) {
    const TttJudgement found = ttt_engine_judge(reviewer->engine, board, &reviewer->limits);
    const bool was_best = found.best == played;
    TttReviewedMove move = {.before = found.verdict, .after = after, .better = found.best};
    share_proofs(&move, was_best);
    if (move.after.value == TTT_LOSS && move.before.value == TTT_UNKNOWN) {
        seek_rescue(reviewer, board, played, &move);
    }
    move.grade = grade_of(&move, was_best);
    if (!ttt_grade_is_mistake(move.grade) && ttt_board_wins_at(board, found.best, board->turn) &&
        !ttt_board_wins_at(board, played, board->turn)) {
        move.grade = TTT_MOVE_OVERLOOKED;
    }
    move.better = ttt_grade_is_mistake(move.grade) ? move.better : TTT_NO_CELL;
    move.x_standing = board->turn == TTT_X ? move.after.estimate : -move.after.estimate;
    return move;
}

/** Returns the last proven mistake, or else the last doubtful move, or else -1. */
static int find_turning_point(const TttReview *review) {
    int doubtful = -1;
    for (int index = review->game.move_count - 1; index >= 0 && review->is_judged[index]; index--) {
        const TttMoveGrade grade = review->moves[index].grade;
        if (grade == TTT_MOVE_LOSING || grade == TTT_MOVE_MISSED_WIN) {
            return index;
        }
        doubtful = grade == TTT_MOVE_DOUBTFUL && doubtful < 0 ? index : doubtful;
    }
    return doubtful;
}

void ttt_review_run(TttEngine *engine, const TttBoard *game, const TttLimits *limits,
                    TttReview *review, TttReviewListener *listen, void *context) {
    const Reviewer reviewer = reviewer_with(engine, limits);
    TttBoard board = *game;
    *review = (TttReview){.game = board, .turning_point = -1};
    TttVerdict after = board.move_count > 0 ? judge_last_move(&reviewer, &board) : (TttVerdict){0};
    while (!is_stopped(&reviewer) && ttt_board_undo(&board)) {
        const int index = board.move_count;
        const TttReviewedMove move =
            review_move(&reviewer, &board, review->game.moves[index], after);
        after = ttt_verdict_before(move.before);
        if (!is_stopped(&reviewer)) {
            review->moves[index] = move;
            review->is_judged[index] = true;
            review->done++;
            review->turning_point = find_turning_point(review);
            if (listen != NULL) {
                listen(context, review);
            }
        }
    }
}

TttReviewedMove ttt_review_last_move(TttEngine *engine, const TttBoard *game,
                                     const TttLimits *limits) {
    const Reviewer reviewer = reviewer_with(engine, limits);
    TttBoard before = *game;
    ttt_board_undo(&before);
    return review_move(&reviewer, &before, ttt_board_last_move(game),
                       judge_last_move(&reviewer, game));
}

bool ttt_grade_is_mistake(TttMoveGrade grade) {
    return grade == TTT_MOVE_DOUBTFUL || grade == TTT_MOVE_MISSED_WIN || grade == TTT_MOVE_LOSING;
}
