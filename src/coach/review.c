/* Judges a game from its last move back, so that each position is seen with hindsight. A short
 * search finds the suspects: the moves after which the chances seem to fall. They get the rest of
 * the time, and are blamed only if a better move stands up to a search of its own.
 *
 * Throughout, `game` ends with the move in question, and `board` is the position before it. */
#include "ttt/coach/review.h"

#include <stdlib.h>

#include "search.h"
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

/** One review in progress. */
typedef struct {
    TttCoach coach;
    TttProofs *own_proofs; /**< To be freed: the memory that was made for a coach without one. */
    const TttLimits *limits;
    int savings; /**< The effort that is left for suspects. */
} Reviewer;

/** Tells whether the review has been cancelled. */
static bool is_stopped(const TttLimits *limits) {
    return limits->stop != NULL && atomic_load(limits->stop);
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
    return is_proven || is_examined ? 0 : ttt_grade_harm(ttt_proofs_verdict(proofs, board), after);
}

/** Searches a move by itself, and keeps the lower estimate, so as to blame nobody lightly. */
static TttVerdict verify(TttCoachSearch *search, const TttBoard *board, int cell, TttVerdict hope,
                         int percent) {
    const TttBoard after = ttt_tactics_after(board, cell);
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
    const bool disappoints = ttt_grade_harm(found->verdict, best.verdict) >= TTT_INACCURACY_HARM;
    return disappoints ? try_shortlist(search, board, played, best) : best;
}

/** Remembers a position's best move for good, unless the searches were cut short. */
static void conclude(const TttCoachSearch *search, const TttBoard *board, TttProofEntry best) {
    best.verdict = best.verdict.value == TTT_WIN ? best.verdict : ttt_grade_estimate(best.verdict);
    best.is_reviewed = true;
    best.is_examined = true;
    if (!is_stopped(&search->limits)) {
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
    if (ttt_grade_harm(found.verdict, ttt_proofs_last_move(proofs, game)) >= TTT_INACCURACY_HARM) {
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
        ttt_grade_harm(better.verdict, played) >= TTT_INACCURACY_HARM) {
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

/** Grades a game's last move, once the position after it has been looked at. */
static void grade(Reviewer *reviewer, const TttBoard *game, TttReviewedMove *move) {
    const TttBoard board = ttt_tactics_before(game);
    look_at(reviewer, &board, FIRST_LOOK);
    examine(reviewer, &board, game);
    if (is_stopped(reviewer->limits)) {
        return;
    }
    ttt_grade_back_up(reviewer->coach.proofs, game);
    ttt_grade_last_move(reviewer->coach.proofs, game, move);
    add_variation(reviewer, game, move);
    add_purposes(reviewer, &board, game, move);
}

/** Returns who has won a reviewed game, or is all but sure to; else TTT_EMPTY. */
static TttMark likely_winner(const TttReview *review) {
    const int count = review->game.move_count;
    const int estimate = count > 0 ? review->moves[count - 1].x_standing : 0;
    if (abs(estimate) < DECIDED_ESTIMATE) {
        return TTT_EMPTY;
    }
    return estimate > 0 ? TTT_X : TTT_O;
}

/** Tells whether a move could be a turning point. An inaccuracy needs chances to spoil. */
static bool can_turn_game(const TttReviewedMove *move, bool is_decided) {
    return ttt_grade_is_mistake(move->grade) ||
           (move->grade == TTT_MOVE_INACCURATE && is_decided &&
            ttt_chance_percent(move->before) > HOPELESS_PERCENT);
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
        const int fall = ttt_chance_percent(move->before) - ttt_chance_percent(move->after);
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
        ttt_grade_back_up(proofs, &game);
        ttt_grade_last_move(proofs, &game, &review->moves[game.move_count - 1]);
        ttt_board_undo(&game);
    }
    review->turning_point = find_turning_point(review);
}

/** Grades again, first move first, the moves that an earlier position's proof has reached. */
static void carry_proofs_forward(Reviewer *reviewer, TttReview *review) {
    TttProofs *proofs = reviewer->coach.proofs;
    for (int index = 0; index < review->game.move_count && !is_stopped(reviewer->limits); index++) {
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
    while (game.move_count > 0 && !is_stopped(reviewer->limits)) {
        add_variation(reviewer, &game, &review->moves[game.move_count - 1]);
        ttt_board_undo(&game);
    }
}

/** Returns a reviewer for some moves. It needs a memory, even if the coach has none. */
static Reviewer start_reviewer(TttCoach coach, const TttLimits *limits, int move_count) {
    TttProofs *own = coach.proofs == NULL ? ttt_proofs_create() : NULL;
    coach.proofs = own != NULL ? own : coach.proofs;
    return (Reviewer){.coach = coach,
                      .own_proofs = own,
                      .limits = limits,
                      .savings = FIRST_SAVINGS + move_count * SAVED_PER_MOVE};
}

void ttt_coach_review(TttCoach coach, const TttBoard *game, const TttLimits *limits,
                      TttReview *review, TttReviewListener *listen, void *context) {
    Reviewer reviewer = start_reviewer(coach, limits, game->move_count);
    TttBoard board = *game;
    *review = (TttReview){.game = board, .turning_point = -1};
    if (board.move_count > 0) {
        look_at(&reviewer, &board, TTT_PERCENT);
    }
    while (board.move_count > 0 && !is_stopped(limits)) {
        const int index = board.move_count - 1;
        grade(&reviewer, &board, &review->moves[index]);
        ttt_board_undo(&board);
        if (!is_stopped(limits)) {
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
    ttt_proofs_destroy(reviewer.own_proofs);
}

TttReviewedMove ttt_coach_review_last_move(TttCoach coach, const TttBoard *game,
                                           const TttLimits *limits) {
    Reviewer reviewer = start_reviewer(coach, limits, 1);
    TttReviewedMove move = {.better = TTT_NO_CELL, .reply = TTT_NO_CELL};
    // A second look at a position could only disagree with the grade that the first has given.
    if (ttt_proofs_recall(reviewer.coach.proofs, game).best == TTT_NO_CELL) {
        look_at(&reviewer, game, TTT_PERCENT);
    }
    grade(&reviewer, game, &move);
    ttt_proofs_destroy(reviewer.own_proofs);
    return move;
}

TttReason ttt_review_explain(const TttReview *review, int index, TttNames names) {
    if (index < 0 || index >= review->game.move_count || !review->is_judged[index]) {
        return (TttReason){0};
    }
    TttBoard game = review->game;
    ttt_board_rewind(&game, index + 1);
    return ttt_review_explain_last_move(&game, &review->moves[index], names);
}

/** Sums up a game by its turning point. */
static TttText summarise_turn(const TttReview *review, TttNames names) {
    const int index = review->turning_point;
    const int cell = review->game.moves[index];
    const char *player = names.of[ttt_board_mover(&review->game, index)];
    const TttCellName name = ttt_cell_name(review->game.rules, cell);
    // Without a proof on both sides of the move, the game may have been decided elsewhere.
    if (!ttt_grade_is_proven(&review->moves[index])) {
        // TRANSLATORS: a move's number, the player, and a cell.
        return ttt_text(_("The game seems to have turned at move %d, when %s played %s."),
                        index + 1, player, name.text);
    }
    if (review->moves[index].grade == TTT_MOVE_MISSED_WIN) {
        // TRANSLATORS: a move's number, the player, and a cell.
        return ttt_text(_("The game turned at move %d, when %s played %s and missed a win."),
                        index + 1, player, name.text);
    }
    // TRANSLATORS: a move's number, the player, and a cell.
    return ttt_text(_("The game turned at move %d, when %s played %s."), index + 1, player,
                    name.text);
}

/** Tells whether every move of a finished review is proven to keep its position's value. */
static bool is_proven_faultless(const TttReview *review) {
    for (int index = 0; index < review->game.move_count; index++) {
        const TttReviewedMove *move = &review->moves[index];
        if (!ttt_grade_is_proven(move) || move->before.value != move->after.value) {
            return false;
        }
    }
    return true;
}

TttText ttt_review_summary(const TttReview *review, TttNames names) {
    names = ttt_names_told_apart(names);
    if (review->game.move_count == 0) {
        return ttt_text("%s", _("There are no moves to review yet."));
    }
    if (review->turning_point >= 0) {
        return summarise_turn(review, names);
    }
    if (review->done < review->game.move_count) {
        return ttt_text("%s", _("No turning point was found in the moves reviewed so far."));
    }
    if (!is_proven_faultless(review)) {
        return ttt_text("%s", _("No single move seems to have decided the game."));
    }
    const TttValue start = review->moves[0].before.value;
    const TttMark first = ttt_board_mover(&review->game, 0);
    if (start != TTT_DRAW) {
        return ttt_text(_("%s had a sure way to win from the very start, and never let it go."),
                        names.of[start == TTT_WIN ? first : ttt_mark_other(first)]);
    }
    return ttt_text("%s", _("Nobody made a mistake. Well played!"));
}
