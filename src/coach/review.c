/* Judges a game from its last move back, so that each position is seen with hindsight. A short
 * search finds the suspects: the moves after which the chances seem to fall. They get the rest of
 * the time, and are blamed only if a better move stands up to a search of its own.
 * Each position has one value, so grades and graph always agree.
 *
 * Throughout, `game` ends with the move in question, and `board` is the position before it. */
#include "ttt/coach/review.h"

#include <stdlib.h>

#include "search.h"
#include "ttt/core/swap2.h"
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
    DECIDED_ESTIMATE = TTT_CERTAIN * 9 / 10,
    HOPELESS_PERCENT = 5,
};

/** The least harm for each grade. A loss that does less than a mistake's came in a lost game. */
enum { INACCURACY_HARM = 10, MISTAKE_HARM = 20 };

/** One review in progress. */
typedef struct {
    TttCoach coach;
    const TttLimits *limits;
    int savings; /**< The effort that is left for suspects. */
} Reviewer;

/** Tells whether a move is proven to win or to lose. */
static bool is_decisive(TttVerdict move) {
    return move.value == TTT_WIN || move.value == TTT_LOSS;
}

/** Returns how far the chances fall, in percent. A fall counts for more if little is left. */
static int harm_of(TttVerdict before, TttVerdict after) {
    // In five in a row O starts far behind, and could otherwise never be told of a blunder.
    const int left = ttt_verdict_chance(after, TTT_PERCENT);
    const int fall = ttt_verdict_chance(before, TTT_PERCENT) - left;
    if (fall > 3 * left) {
        return 3 * fall;
    }
    return fall >= left && fall < INACCURACY_HARM ? 2 * fall : fall;
}

/** Returns a position's estimate from its best move, whose draw or loss proves nothing of it. */
static TttVerdict estimate_of(TttVerdict move) {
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
        const TttVerdict proof = ttt_proofs_move(proofs, board, entry.best);
        entry.verdict = proof.value != TTT_UNKNOWN ? estimate_of(proof) : entry.verdict;
        if (proof.value != TTT_LOSS && entry.verdict.estimate > after.estimate) {
            return entry;
        }
    }
    return (TttProofEntry){.verdict = estimate_of(after), .best = played, .is_examined = true};
}

/** Gives the position before a game's last move the value of that move, if it knows none better. */
static void back_up(TttProofs *proofs, const TttBoard *game) {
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
    const int harm = has_better ? harm_of(before, after) : 0;
    if (before.value == TTT_LOSS) {
        return TTT_MOVE_TOO_LATE;
    }
    if (after.value == TTT_LOSS) {
        return harm >= MISTAKE_HARM ? TTT_MOVE_LOSING : TTT_MOVE_SEEMS_TOO_LATE;
    }
    if (before.value != TTT_UNKNOWN && before.value == after.value) {
        return TTT_MOVE_SOUND;
    }
    if (has_better && before.value == TTT_WIN && after.value == TTT_DRAW) {
        return TTT_MOVE_MISSED_WIN;
    }
    if (harm >= MISTAKE_HARM) {
        return TTT_MOVE_DOUBTFUL;
    }
    return harm >= INACCURACY_HARM ? TTT_MOVE_INACCURATE : TTT_MOVE_UNPROVEN;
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

/** Grades a game's last move anew. Its purposes and its variation stay, if they still hold. */
static void grade_last_move(TttProofs *proofs, const TttBoard *game, TttReviewedMove *move) {
    const TttBoard board = ttt_board_before(game);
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
    const bool has_better = ttt_grade_has_better(move->grade);
    if (!has_better && ttt_board_winner(game) != board.turn &&
        ttt_tactics_threats(&board, board.turn).count > 0) {
        move->grade = TTT_MOVE_OVERLOOKED;
    }
    const int better = has_better ? best.best : TTT_NO_CELL;
    const int reply = reply_to(proofs, game, after);
    move->better_purpose = better == move->better ? move->better_purpose : (TttPurpose){0};
    move->reply_purpose = reply == move->reply ? move->reply_purpose : (TttPurpose){0};
    if (after.value != move->after.value || after.plies != move->after.plies ||
        (!is_decisive(after) && better != move->better)) {
        move->variation = (TttProvenLine){0};
    }
    move->better = better;
    move->reply = reply;
    move->after = after;
    move->x_estimate = board.turn == TTT_X ? after.estimate : -after.estimate;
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

/** Returns the harm that a game's last move seems to do; 0 if there is no doubt left. */
static int suspected_harm(TttProofs *proofs, const TttBoard *board, const TttBoard *game) {
    const TttProofEntry entry = ttt_proofs_recall(proofs, board);
    const TttVerdict after = ttt_proofs_last_move(proofs, game);
    const bool is_proven = entry.verdict.value != TTT_UNKNOWN && after.value != TTT_UNKNOWN;
    const bool is_examined = entry.is_examined && entry.best != ttt_board_last_move(game) &&
                             ttt_proofs_move(proofs, board, entry.best).value != TTT_LOSS;
    return is_proven || is_examined ? 0 : harm_of(ttt_proofs_verdict(proofs, board), after);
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
    const bool disappoints = harm_of(found->verdict, best.verdict) >= INACCURACY_HARM;
    return disappoints ? try_shortlist(search, board, played, best) : best;
}

/** Remembers a position's best move for good, unless the searches were cut short. */
static void conclude(const TttCoachSearch *search, const TttBoard *board, TttProofEntry best) {
    best.verdict = best.verdict.value == TTT_WIN ? best.verdict : estimate_of(best.verdict);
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
    if (harm_of(found.verdict, ttt_proofs_last_move(proofs, game)) >= INACCURACY_HARM) {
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
        harm_of(better.verdict, played) >= INACCURACY_HARM) {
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
    if (harm < INACCURACY_HARM) {
        return;
    }
    const int effort = harm >= MISTAKE_HARM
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

/** Plays out the win that a graded move leads to, or else the one that it lets go, if any. */
static void add_variation(const Reviewer *reviewer, const TttBoard *game, TttReviewedMove *move) {
    const bool is_missed = !is_decisive(move->after) && move->before.value == TTT_WIN &&
                           move->better != TTT_NO_CELL && !move->is_better_unproven;
    if ((is_decisive(move->after) || is_missed) && move->variation.length == 0) {
        TttBoard start = *game;
        ttt_board_rewind(&start, game->move_count - (is_missed ? 1 : 0));
        TttCoachSearch search =
            ttt_coach_start_search(reviewer->coach, reviewer->limits, VARIATION);
        const TttProvenLine line = ttt_coach_play_out(&search, &start);
        // Playing it out may have proven more, such as a quicker win by another move.
        grade_last_move(reviewer->coach.proofs, game, move);
        if (!is_missed || (!is_decisive(move->after) && line.moves[0] == move->better)) {
            move->variation = line;
        }
    }
}

/** Searches for the purposes of the unproven quiet moves that will be spoken of. */
static void add_purposes(const Reviewer *reviewer, const TttBoard *board, const TttBoard *game,
                         TttReviewedMove *move) {
    TttEngine *engine = reviewer->coach.engine;
    if (move->grade == TTT_MOVE_UNPROVEN) {
        move->purpose =
            ttt_purpose_find(engine, board, ttt_board_last_move(game), reviewer->limits);
    }
    if (move->better != TTT_NO_CELL && move->before.value == TTT_UNKNOWN) {
        move->better_purpose = ttt_purpose_find(engine, board, move->better, reviewer->limits);
    }
    if (move->better != TTT_NO_CELL && move->reply != TTT_NO_CELL &&
        move->after.value == TTT_UNKNOWN) {
        move->reply_purpose = ttt_purpose_find(engine, game, move->reply, reviewer->limits);
    }
}

/** Reviews a game's last move, once the position after it has been looked at. */
static void review_move(Reviewer *reviewer, const TttBoard *game, TttReviewedMove *move) {
    const TttBoard board = ttt_board_before(game);
    look_at(reviewer, &board, FIRST_LOOK);
    examine(reviewer, &board, game);
    if (ttt_thread_is_stopped(reviewer->limits->stop)) {
        return;
    }
    back_up(reviewer->coach.proofs, game);
    grade_last_move(reviewer->coach.proofs, game, move);
    add_variation(reviewer, game, move);
    add_purposes(reviewer, &board, game, move);
}

/** Returns who has won a reviewed game, or is all but sure to; else TTT_EMPTY. */
static TttMark likely_winner(const TttReview *review) {
    const int count = review->game.move_count;
    const int estimate = count > 0 ? review->moves[count - 1].x_estimate : 0;
    if (abs(estimate) < DECIDED_ESTIMATE) {
        return TTT_EMPTY;
    }
    return estimate > 0 ? TTT_X : TTT_O;
}

/** Tells whether a move could be a turning point. An inaccuracy needs chances to spoil. */
static bool can_turn_game(const TttReviewedMove *move, bool is_decided) {
    return ttt_grade_is_mistake(move->grade) ||
           (move->grade == TTT_MOVE_INACCURATE && is_decided &&
            ttt_verdict_chance(move->before, TTT_PERCENT) > HOPELESS_PERCENT);
}

/** Returns the index of the judged move at which the game swung most, or -1. */
static int find_turning_point(const TttReview *review) {
    // What the winner threw away came back, so only the other side's moves count.
    const TttMark winner = likely_winner(review);
    int turning_point = -1;
    int steepest = 0;
    for (int index = 0; index < review->game.move_count; index++) {
        const TttReviewedMove *move = &review->moves[index];
        const bool counts = ttt_board_mover(&review->game, index) != winner &&
                            can_turn_game(move, winner != TTT_EMPTY);
        const int fall = ttt_verdict_chance(move->before, TTT_PERCENT) -
                         ttt_verdict_chance(move->after, TTT_PERCENT);
        if (review->is_judged[index] && counts && fall >= steepest) {
            steepest = fall;
            turning_point = index;
        }
    }
    return turning_point;
}

void ttt_review_update(TttReview *review, TttProofs *proofs) {
    TttBoard game = review->game;
    while (proofs != NULL && game.move_count > 0 && review->is_judged[game.move_count - 1]) {
        back_up(proofs, &game);
        grade_last_move(proofs, &game, &review->moves[game.move_count - 1]);
        ttt_board_undo(&game);
    }
    review->turning_point = find_turning_point(review);
}

/** Grades again, first move first, the moves that an earlier position's proof has reached. */
static void carry_proofs_forward(Reviewer *reviewer, TttReview *review) {
    TttProofs *proofs = reviewer->coach.proofs;
    for (int index = 0;
         index < review->game.move_count && !ttt_thread_is_stopped(reviewer->limits->stop);
         index++) {
        TttBoard game = review->game;
        ttt_board_rewind(&game, index + 1);
        TttReviewedMove *move = &review->moves[index];
        const TttReviewedMove old = *move;
        grade_last_move(proofs, &game, move);
        if (move->before.value != old.before.value || move->after.value != old.after.value) {
            review_move(reviewer, &game, move);
        }
    }
    ttt_review_update(review, proofs);
    TttBoard game = review->game;
    while (game.move_count > 0 && !ttt_thread_is_stopped(reviewer->limits->stop)) {
        add_variation(reviewer, &game, &review->moves[game.move_count - 1]);
        ttt_board_undo(&game);
    }
}

void ttt_coach_review(TttCoach coach, const TttBoard *game, const TttLimits *limits,
                      TttReview *review, TttReviewListener *listen, void *context) {
    // A review needs a memory, even if the coach has none.
    TttProofs *own = coach.proofs == NULL ? ttt_proofs_create() : NULL;
    coach.proofs = own != NULL ? own : coach.proofs;
    Reviewer reviewer = {coach, limits, FIRST_SAVINGS + game->move_count * SAVED_PER_MOVE};
    TttBoard board = *game;
    *review = (TttReview){.game = board, .turning_point = -1};
    if (board.move_count > 0) {
        look_at(&reviewer, &board, TTT_PERCENT);
    }
    while (board.move_count > 0 && !ttt_thread_is_stopped(limits->stop)) {
        const int index = board.move_count - 1;
        review_move(&reviewer, &board, &review->moves[index]);
        ttt_board_undo(&board);
        if (!ttt_thread_is_stopped(limits->stop)) {
            review->is_judged[index] = true;
            review->done++;
            if (index == 0) {
                carry_proofs_forward(&reviewer, review);
            }
            review->turning_point = find_turning_point(review);
            if (listen != NULL) {
                listen(context, review);
            }
        }
    }
    ttt_proofs_destroy(own);
}

TttReviewedMove ttt_coach_review_last_move(TttCoach coach, const TttBoard *game,
                                           const TttLimits *limits) {
    Reviewer reviewer = {coach, limits, FIRST_SAVINGS + SAVED_PER_MOVE};
    TttReviewedMove move = {.better = TTT_NO_CELL, .reply = TTT_NO_CELL};
    // A second look at a position could only disagree with the grade that the first has given.
    if (ttt_proofs_recall(coach.proofs, game).best == TTT_NO_CELL) {
        look_at(&reviewer, game, TTT_PERCENT);
    }
    review_move(&reviewer, game, &move);
    return move;
}
