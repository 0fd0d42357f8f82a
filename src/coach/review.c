/* Judges a game from its last move back, so that each position is seen with hindsight. A short
 * search finds the suspects: the moves after which the chances seem to fall. They get the rest of
 * the time, and are blamed only if a better move stands up to a search of its own.
 *
 * Throughout, `game` ends with the move in question, and `board` is the position before it. */
#include "ttt/coach/review.h"

#include <stdlib.h>

#include "grading.h"
#include "motifs/find.h"
#include "motifs/phrases.h"
#include "search.h"
#include "ttt/coach/opening.h"
#include "ttt/core/thread.h"
#include "words/explain.h"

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
    RESCUE = 50,
};

/** The shares of an examination, and the most moves that it verifies. */
enum {
    POSITION_PERCENT = 35,
    CANDIDATE_PERCENT = 50,
    SHORTLIST_PERCENT = 30,
    MOST_CANDIDATES = 4,
};

enum {
    POOR_ESTIMATE = -TTT_CERTAIN * 2 / 5, /**< Chances of 30%. */
    MEMORY = 8 * 1024 * 1024, /**< The same everywhere, and so no more than a phone can spare. */
    PLAIN_LOSS_PLIES = 4,     /**< A move, a fork, a block, and the win. */
    FAIRER_ESTIMATE = TTT_CERTAIN / 5, /**< Ten points. */
};

/** One review in progress. */
typedef struct {
    TttCoach coach;
    const TttLimits *limits;
    int savings; /**< The effort that is left for suspects. */
} Reviewer;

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

/** Returns the harm that a game's last move seems to do; 0 if there is no doubt left. */
static int suspected_harm(TttProofs *proofs, const TttBoard *board, const TttBoard *game) {
    const TttProofEntry entry = ttt_proofs_recall(proofs, board);
    const TttVerdict after = ttt_proofs_last_move(proofs, game);
    const bool is_proven = entry.verdict.value != TTT_UNKNOWN && after.value != TTT_UNKNOWN;
    const bool is_examined = entry.is_examined && entry.best != ttt_board_last_move(game) &&
                             ttt_proofs_move(proofs, board, entry.best).value != TTT_LOSS;
    return is_proven || is_examined ? 0
                                    : ttt_grading_harm(ttt_proofs_verdict(proofs, board), after);
}

/** Searches a move by itself, and keeps the lower estimate, so as to blame nobody lightly. */
static TttVerdict verify(TttCoachSearch *search, const TttBoard *board, int cell, TttVerdict hope,
                         int percent) {
    const TttBoard after = ttt_board_after(board, cell);
    if (after.status == TTT_PLAYING) {
        ttt_coach_judge(search, &after, percent);
    }
    const TttVerdict found = ttt_proofs_last_move(search->coach.proofs, &after);
    return found.value == TTT_UNKNOWN && hope.estimate < found.estimate ? hope : found;
}

/** Returns the move with the highest rating, if it has one above `least`; else TTT_NO_CELL. */
static int next_candidate(const TttBoard *board, const TttMoveValues *values, TttVerdict least) {
    const int cell = ttt_ratings_best(board, values);
    const bool is_hopeful = values->is_rated[cell] && values->of[cell].value != TTT_LOSS &&
                            values->of[cell].estimate > least.estimate;
    return is_hopeful ? cell : TTT_NO_CELL;
}

/** Verifies the engine's best-rated moves, other than `played`, for one that beats `best`. */
static TttProofEntry try_shortlist(TttCoachSearch *search, const TttBoard *board, int played,
                                   TttProofEntry best) {
    const TttVerdict struck_off = ttt_verdict_proven(TTT_LOSS, 0);
    TttMoveValues values = {0};
    ttt_coach_judge_moves(search, board, SHORTLIST_PERCENT, &values, NULL, NULL);
    values.of[played] = struck_off;
    values.of[best.best] = struck_off;
    int cell = next_candidate(board, &values, best.verdict);
    for (int tries = 0; tries < MOST_CANDIDATES && cell != TTT_NO_CELL; tries++) {
        const TttVerdict verdict = verify(search, board, cell, values.of[cell], CANDIDATE_PERCENT);
        if (verdict.estimate > best.verdict.estimate) {
            best = (TttProofEntry){.verdict = verdict, .best = cell};
        }
        values.of[cell] = struck_off;
        cell = next_candidate(board, &values, best.verdict);
    }
    return best;
}

/** Returns the best move that stands up to a search, starting from the engine's own choice. */
static TttProofEntry find_better(TttCoachSearch *search, const TttBoard *board, int played,
                                 const TttJudgement *found) {
    const TttVerdict verdict =
        found->best == played
            ? ttt_proofs_move(search->coach.proofs, board, played)
            : verify(search, board, found->best, found->verdict, CANDIDATE_PERCENT);
    const TttProofEntry best = {.verdict = verdict, .best = found->best};
    const bool disappoints = ttt_grading_harm(found->verdict, best.verdict) >= TTT_INACCURACY_HARM;
    return disappoints ? try_shortlist(search, board, played, best) : best;
}

/** Remembers a position's best move for good, unless the searches were cut short. */
static void conclude(const TttCoachSearch *search, const TttBoard *board, TttProofEntry best) {
    best.verdict =
        best.verdict.value == TTT_WIN ? best.verdict : ttt_grading_estimate(best.verdict);
    best.is_reviewed = true;
    best.is_examined = true;
    if (!ttt_thread_is_stopped(search->limits.stop)) {
        ttt_proofs_remember(search->coach.proofs, board, best);
    }
}

/** Searches the position before a game's last move, and the moves that might have been better. */
static void look_for_better(TttCoachSearch *search, const TttBoard *board, const TttBoard *game) {
    TttProofs *proofs = search->coach.proofs;
    const TttJudgement found = ttt_coach_judge(search, board, POSITION_PERCENT);
    TttProofEntry best = {.verdict = found.verdict, .best = found.best};
    if (found.verdict.value != TTT_UNKNOWN) {
        // The move may keep the win or the draw, by a proof that a short search could not find.
        if (ttt_proofs_verdict(proofs, game).value == TTT_UNKNOWN) {
            ttt_coach_judge(search, game, TTT_PERCENT);
        }
        return;
    }
    if (ttt_grading_harm(found.verdict, ttt_proofs_last_move(proofs, game)) >=
        TTT_INACCURACY_HARM) {
        best = find_better(search, board, ttt_board_last_move(game), &found);
    }
    conclude(search, board, best);
}

/** Returns a third of the savings, within bounds. */
static int affordable(const Reviewer *reviewer, int least, int most) {
    const int effort = reviewer->savings / 3;
    if (effort < least) {
        return least;
    }
    return effort > most ? most : effort;
}

/** Searches the better move once more if its chances are so poor that it may lose too. */
static void confirm_better(Reviewer *reviewer, const TttBoard *board, const TttBoard *game) {
    TttProofEntry better = ttt_proofs_recall(reviewer->coach.proofs, board);
    const TttVerdict played = ttt_proofs_last_move(reviewer->coach.proofs, game);
    if (better.is_reviewed && better.best != ttt_board_last_move(game) &&
        better.verdict.value == TTT_UNKNOWN && better.verdict.estimate < POOR_ESTIMATE &&
        ttt_grading_harm(better.verdict, played) >= TTT_INACCURACY_HARM) {
        const int effort = affordable(reviewer, LEAST_CONFIRMATION, MOST_CONFIRMATION);
        TttCoachSearch search = ttt_coach_start_search(reviewer->coach, reviewer->limits, effort);
        better.verdict = verify(&search, board, better.best, better.verdict, TTT_PERCENT);
        conclude(&search, board, better);
        reviewer->savings -= effort;
    }
}

/** Examines a game's last move if it is a suspect, and for longer if it seems a mistake. */
static void examine(Reviewer *reviewer, const TttBoard *board, const TttBoard *game) {
    TttProofs *proofs = reviewer->coach.proofs;
    const int harm = suspected_harm(proofs, board, game);
    if (harm < TTT_INACCURACY_HARM) {
        return;
    }
    const int effort = harm >= TTT_MISTAKE_HARM
                           ? affordable(reviewer, LEAST_EXAMINATION, MOST_EXAMINATION)
                           : LEAST_EXAMINATION;
    TttCoachSearch search = ttt_coach_start_search(reviewer->coach, reviewer->limits, effort);
    look_for_better(&search, board, game);
    // A search that finds a proof stops early, so it is not charged to the savings.
    const bool is_proven = ttt_proofs_verdict(proofs, board).value != TTT_UNKNOWN &&
                           ttt_proofs_verdict(proofs, game).value != TTT_UNKNOWN;
    reviewer->savings -= is_proven ? 0 : effort;
    confirm_better(reviewer, board, game);
}

/** Plays a proven win out from a position. */
static TttProvenLine play_out(const Reviewer *reviewer, const TttBoard *start) {
    TttCoachSearch search = ttt_coach_start_search(reviewer->coach, reviewer->limits, VARIATION);
    return ttt_coach_play_out(&search, start);
}

/** Plays out the win that a graded move leads to, and the one that it lets go, if any. */
static void add_variations(const Reviewer *reviewer, const TttBoard *game, TttReviewedMove *move) {
    const bool is_decisive = move->after.value == TTT_WIN || move->after.value == TTT_LOSS;
    if (is_decisive && move->variation.length == 0) {
        const TttProvenLine line = play_out(reviewer, game);
        // Playing it out may have proven more, such as a quicker win by another move.
        ttt_grading_grade(reviewer->coach.proofs, game, move);
        move->variation = line;
    }
    if (ttt_grade_is_blame(move->grade) && move->before.value == TTT_WIN &&
        !move->is_better_unproven && move->missed.length == 0) {
        const TttBoard board = ttt_board_before(game);
        const TttProvenLine line = play_out(reviewer, &board);
        ttt_grading_grade(reviewer->coach.proofs, game, move);
        move->missed = line.moves[0] == move->better ? line : (TttProvenLine){0};
    }
}

/** Searches for the purposes of the unproven quiet moves that will be spoken of. */
static void add_purposes(const Reviewer *reviewer, const TttBoard *board, const TttBoard *game,
                         TttReviewedMove *move) {
    TttEngine *engine = reviewer->coach.engine;
    if (move->grade == TTT_MOVE_UNPROVEN && !move->is_offer) {
        move->purpose =
            ttt_purpose_find(engine, board, ttt_board_last_move(game), reviewer->limits);
    }
    if (move->better != TTT_NO_CELL && move->before.value == TTT_UNKNOWN) {
        move->better_purpose = ttt_purpose_find(engine, board, move->better, reviewer->limits);
        // Where an extra mark never hurts, whatever wins against the move wins against no move.
        if (move->better_purpose.prevents.is_known && move->after.value == TTT_LOSS &&
            move->reply != TTT_NO_CELL && board->rules.game == TTT_GAME_CLASSIC &&
            !board->rules.exact) {
            move->better_purpose.prevents = (TttNullMoveResult){true, true, move->reply};
        }
    }
    if (move->better != TTT_NO_CELL && move->reply != TTT_NO_CELL &&
        move->after.value == TTT_UNKNOWN) {
        move->reply_purpose = ttt_purpose_find(engine, game, move->reply, reviewer->limits);
    }
}

/** Tells whether a move meets the rival's threat, and is no mere check that puts the end off. */
static bool rescues(TttCoachSearch *search, const TttBoard *board, int cell, int plies) {
    TttBoard after = *board;
    return ttt_board_play(&after, cell) &&
           (plies <= 2 || ttt_tactics_threats(&after, board->turn).count == 0) &&
           ttt_coach_wins_within(search, &after, ttt_mark_other(board->turn), plies - 1,
                                 UINT64_MAX) == TTT_NO;
}

/** In a game that was lost anyway, finds the move that would have met a plain threat. */
static void add_rescue(const Reviewer *reviewer, const TttBoard *game, TttReviewedMove *move) {
    const bool is_open = ttt_tactics_threats(game, game->turn).count > 0;
    const int plies = is_open ? 2 : move->after.plies;
    if (move->better != TTT_NO_CELL || move->after.value != TTT_LOSS || plies > PLAIN_LOSS_PLIES) {
        return;
    }
    const TttBoard board = ttt_board_before(game);
    TttCoachSearch search = ttt_coach_start_search(reviewer->coach, reviewer->limits, RESCUE);
    // The longest defence is likeliest. The winner's own cells come next, and then any cell.
    const int likely[] = {ttt_proofs_recall(reviewer->coach.proofs, &board).best, move->reply};
    const TttCellList others = plies <= 2 ? ttt_board_legal_moves(&board) : (TttCellList){0};
    for (int index = 0; index < TTT_COUNT(likely) + others.count && move->better == TTT_NO_CELL;
         index++) {
        const int cell =
            index < TTT_COUNT(likely) ? likely[index] : others.cells[index - TTT_COUNT(likely)];
        move->better = rescues(&search, &board, cell, plies) ? cell : TTT_NO_CELL;
    }
    if (move->better != TTT_NO_CELL &&
        ttt_topic_moral(ttt_motifs_topics(game, move).fault)->sight > TTT_NEXT_MOVE) {
        move->better = TTT_NO_CELL;
    }
}

/** Grades the last mark of an offer in Swap2 by how level it is, and looks for a more level one. */
static void weigh_offer(const Reviewer *reviewer, const TttBoard *game, TttReviewedMove *move) {
    const TttMoveGrade grade = ttt_grade_imbalance(abs(move->after.estimate));
    if (!ttt_swap2_ends_offer(game->move_count) || !ttt_grade_is_blame(grade)) {
        return;
    }
    const TttBoard board = ttt_board_before(game);
    const TttSwap2 decisions = {board.move_count < TTT_SWAP2_FIRST_MARKS ? TTT_SWAP2_UNDECIDED
                                                                         : TTT_SWAP2_ADD_TWO,
                                TTT_SWAP2_UNDECIDED};
    const TttCoachSearch search =
        ttt_coach_start_search(reviewer->coach, reviewer->limits, MOST_EXAMINATION);
    TttHint hint = {0};
    ttt_coach_opening_hint((TttCoach){.engine = reviewer->coach.engine}, &board, decisions,
                           &search.limits, &hint);
    const bool is_fairer =
        hint.cell != ttt_board_last_move(game) &&
        abs(hint.judgement.verdict.estimate) + FAIRER_ESTIMATE <= abs(move->after.estimate);
    move->grade = is_fairer ? grade : TTT_MOVE_INACCURATE;
    move->better = is_fairer ? hint.cell : TTT_NO_CELL;
}

/** Adds to a graded move what only its sentences need. Grading it anew undoes this. */
static void finish_move(const Reviewer *reviewer, const TttBoard *game, TttReviewedMove *move) {
    add_variations(reviewer, game, move);
    (move->is_offer ? weigh_offer : add_rescue)(reviewer, game, move);
    move->topics = ttt_motifs_topics(game, move);
}

/** Grades a game's last move, once the position after it has been looked at. */
static void judge_move(Reviewer *reviewer, const TttBoard *game, TttReviewedMove *move) {
    const TttBoard board = ttt_board_before(game);
    look_at(reviewer, &board, FIRST_LOOK);
    if (!move->is_offer) {
        examine(reviewer, &board, game);
    }
    if (!ttt_thread_is_stopped(reviewer->limits->stop)) {
        ttt_grading_back_up(reviewer->coach.proofs, game);
        ttt_grading_grade(reviewer->coach.proofs, game, move);
        add_variations(reviewer, game, move);
        add_purposes(reviewer, &board, game, move);
    }
}

/** Grades again the moves that an earlier position's proof has reached, and finishes every move. */
static void carry_proofs_forward(Reviewer *reviewer, TttReview *review) {
    TttProofs *proofs = reviewer->coach.proofs;
    const atomic_bool *stop = reviewer->limits->stop;
    for (int index = 0; index < review->game.move_count && !ttt_thread_is_stopped(stop); index++) {
        TttBoard game = review->game;
        ttt_board_rewind(&game, index + 1);
        TttReviewedMove *move = &review->moves[index];
        const TttReviewedMove old = *move;
        ttt_grading_grade(proofs, &game, move);
        if (move->before.value != old.before.value || move->after.value != old.after.value) {
            judge_move(reviewer, &game, move);
        }
    }
    for (TttBoard game = review->game; game.move_count > 0; ttt_board_undo(&game)) {
        ttt_grading_back_up(proofs, &game);
        ttt_grading_grade(proofs, &game, &review->moves[game.move_count - 1]);
        finish_move(reviewer, &game, &review->moves[game.move_count - 1]);
    }
}

/** Judges the last move that has not been. The first move completes the review. */
static void review_next(Reviewer *reviewer, TttReview *review) {
    const int index = review->game.move_count - review->done - 1;
    TttReviewedMove *move = &review->moves[index];
    TttBoard game = review->game;
    ttt_board_rewind(&game, index);
    *move = (TttReviewedMove){.is_offer = ttt_swap2_is_offer(&game, review->swap2),
                              .better = TTT_NO_CELL,
                              .reply = TTT_NO_CELL};
    ttt_board_replay(&game, review->game.moves[index]);
    judge_move(reviewer, &game, move);
    if (index == 0) {
        carry_proofs_forward(reviewer, review);
    } else if (!move->is_offer && !ttt_thread_is_stopped(reviewer->limits->stop)) {
        finish_move(reviewer, &game, move);
    }
    if (!ttt_thread_is_stopped(reviewer->limits->stop)) {
        review->is_judged[index] = true;
        review->done++;
        review->turning_point = ttt_review_find_turning_point(review);
    }
}

uint64_t ttt_review_nodes(TttRules rules, const TttLimits *limits) {
    const int time_ms = limits->time_ms > 0 ? limits->time_ms : TTT_DEFAULT_TIME_MS;
    const uint64_t in_time =
        (uint64_t)time_ms * (uint64_t)ttt_coach_game(rules)->review_nodes_per_ms;
    if (limits->nodes == 0) {
        return in_time;
    }
    return limits->time_ms > 0 ? ttt_fewer_nodes(limits->nodes, in_time) : limits->nodes;
}

/** Returns the limits for an average position of a game: no clock, one thread, the game's seed. */
static TttLimits limits_for(const TttBoard *game, const TttLimits *limits) {
    return (TttLimits){.nodes = ttt_review_nodes(game->rules, limits),
                       .seed = ttt_board_hash(game),
                       .stop = limits->stop};
}

bool ttt_coach_review(const TttBoard *game, TttSwap2 swap2, const TttLimits *limits,
                      TttReview *review, TttReviewListener *listen, void *context) {
    const TttLimits own = limits_for(game, limits);
    const TttCoach coach = {ttt_engine_create(MEMORY), ttt_proofs_create()};
    const bool has_memory = coach.engine != NULL && coach.proofs != NULL;
    Reviewer reviewer = {coach, &own, FIRST_SAVINGS + game->move_count * SAVED_PER_MOVE};
    ttt_review_begin(review, game, swap2, own.nodes);
    if (has_memory && game->move_count > 0) {
        look_at(&reviewer, game, TTT_PERCENT);
    }
    while (has_memory && review->done < game->move_count && !ttt_thread_is_stopped(own.stop)) {
        review_next(&reviewer, review);
        if (listen != NULL && !ttt_thread_is_stopped(own.stop)) {
            listen(context, review);
        }
    }
    ttt_engine_destroy(coach.engine);
    ttt_proofs_destroy(coach.proofs);
    return has_memory;
}

TttReviewedMove ttt_coach_review_last_move(TttCoach coach, const TttBoard *game,
                                           const TttLimits *limits) {
    const TttLimits own = limits_for(game, limits);
    const TttBoard board = ttt_board_before(game);
    Reviewer reviewer = {coach, &own, FIRST_SAVINGS + SAVED_PER_MOVE};
    TttReviewedMove move = {.is_offer = ttt_swap2_is_offer(&board, (TttSwap2){0}),
                            .better = TTT_NO_CELL,
                            .reply = TTT_NO_CELL};
    // A second look at a position could only disagree with the grade that the first has given.
    const bool is_new = ttt_proofs_recall(coach.proofs, game).best == TTT_NO_CELL;
    if (is_new) {
        look_at(&reviewer, game, TTT_PERCENT);
    }
    judge_move(&reviewer, game, &move);
    // No hindsight speaks for a new move, so it gets as long a search as the better one has had.
    if (is_new && ttt_grade_is_blame(move.grade) && move.after.value == TTT_UNKNOWN) {
        look_at(&reviewer, game, MOST_CONFIRMATION);
        judge_move(&reviewer, game, &move);
    }
    if (!ttt_thread_is_stopped(own.stop)) {
        finish_move(&reviewer, game, &move);
    }
    return move;
}
