/* Looks for a better move than a suspect, and believes in none that has not had its own search. */
#include "suspect.h"

#include "grade.h"
#include "proofs.h"
#include "ratings.h"
#include "tactics.h"

enum {
    POSITION_PERCENT = 35,
    CANDIDATE_PERCENT = 50,
    SHORTLIST_PERCENT = 30,
    MOST_CANDIDATES = 4,
    POOR_ESTIMATE = -TTT_CERTAIN * 2 / 5, /**< Chances of 30%. */
};

/** Returns what is remembered of a legal move. */
static TttVerdict recall_move(TttProofs *proofs, const TttBoard *board, int cell) {
    const TttBoard after = ttt_tactics_after(board, cell);
    return ttt_proofs_last_move(proofs, &after);
}

int ttt_suspect_harm(TttProofs *proofs, const TttBoard *game) {
    TttBoard board = *game;
    ttt_board_undo(&board);
    const TttProofEntry entry = ttt_proofs_recall(proofs, &board);
    const TttVerdict after = ttt_proofs_last_move(proofs, game);
    const bool is_proven = entry.verdict.value != TTT_UNKNOWN && after.value != TTT_UNKNOWN;
    const bool is_examined = entry.is_examined && entry.best != ttt_board_last_move(game) &&
                             recall_move(proofs, &board, entry.best).value != TTT_LOSS;
    return is_proven || is_examined ? 0 : ttt_grade_harm(ttt_proofs_verdict(proofs, &board), after);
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
    TttProofEntry best = {.verdict = found->verdict, .best = found->best};
    if (found->best != played) {
        best.verdict = verify(search, board, found->best, found->verdict, CANDIDATE_PERCENT);
    } else {
        best.verdict = recall_move(search->coach.proofs, board, played);
    }
    const bool disappoints = ttt_grade_harm(found->verdict, best.verdict) >= TTT_INACCURACY_HARM;
    return disappoints ? try_shortlist(search, board, played, best) : best;
}

/** Remembers a position's best move for good, unless the searches were cut short. */
static void conclude(const TttCoachSearch *search, const TttBoard *board, TttProofEntry best) {
    best.verdict = best.verdict.value == TTT_WIN ? best.verdict : ttt_grade_estimate(best.verdict);
    best.is_reviewed = true;
    best.is_examined = true;
    if (search->limits.stop == NULL || !atomic_load(search->limits.stop)) {
        ttt_proofs_remember(search->coach.proofs, board, best);
    }
}

void ttt_suspect_examine(TttCoachSearch *search, const TttBoard *game) {
    TttProofs *proofs = search->coach.proofs;
    TttBoard board = *game;
    ttt_board_undo(&board);
    const TttJudgement found = ttt_coach_judge(search, &board, POSITION_PERCENT);
    TttProofEntry best = {.verdict = found.verdict, .best = found.best};
    if (found.verdict.value != TTT_UNKNOWN) {
        // The move may keep the win or the draw, by a proof that a short search could not find.
        if (ttt_proofs_verdict(proofs, game).value == TTT_UNKNOWN) {
            ttt_coach_judge(search, game, TTT_PERCENT);
        }
        return;
    }
    if (ttt_grade_harm(found.verdict, ttt_proofs_last_move(proofs, game)) >= TTT_INACCURACY_HARM) {
        best = find_better(search, &board, ttt_board_last_move(game), &found);
    }
    conclude(search, &board, best);
}

bool ttt_suspect_has_shaky_better(TttProofs *proofs, const TttBoard *game) {
    TttBoard board = *game;
    ttt_board_undo(&board);
    const TttProofEntry entry = ttt_proofs_recall(proofs, &board);
    return entry.is_reviewed && entry.best != ttt_board_last_move(game) &&
           entry.verdict.value == TTT_UNKNOWN && entry.verdict.estimate < POOR_ESTIMATE &&
           ttt_grade_harm(entry.verdict, ttt_proofs_last_move(proofs, game)) >= TTT_INACCURACY_HARM;
}

void ttt_suspect_confirm_better(TttCoachSearch *search, const TttBoard *game) {
    TttBoard board = *game;
    ttt_board_undo(&board);
    TttProofEntry best = ttt_proofs_recall(search->coach.proofs, &board);
    best.verdict = verify(search, &board, best.best, best.verdict, TTT_PERCENT);
    conclude(search, &board, best);
}
