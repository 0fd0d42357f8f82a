/* Depth first. A move is left out only where it is proven no better than one that is tried. */
#include "prover.h"

#include <stdlib.h>

#include "blocking.h"
#include "forks.h"
#include "pairing.h"
#include "potential.h"

enum { MOVES_TO_WIN_BY_FORK = 2 };

static TttOutcome prove(TttProver *prover, TttDuel *duel);

/** Answers the duel that follows a move. */
static TttOutcome prove_after(TttProver *prover, TttDuel *duel, int spot) {
    TttDuel *next = duel + 1;
    ttt_duel_play(duel, spot, next);
    next->symmetries = ttt_layout_fixing(&prover->layout, duel->symmetries, spot);
    TttOutcome outcome = prove(prover, next);
    // The zone takes no account of goals that were dropped as spoiled or out of reach.
    if (duel->can_spoil || duel->moves_left != TTT_ANY_LENGTH) {
        outcome.zone = TTT_ALL_CELLS;
    }
    return outcome;
}

/** Returns the moves that are not dominated. Where a mark can hurt its owner, none is. */
static TttCells distinct_moves(const TttDuel *duel, const TttSurvey *survey) {
    return duel->can_spoil ? duel->empty : ttt_survey_undominated(survey);
}

/** Tries the attacker's moves until one wins, or the defences found refute them all. */
static TttOutcome attack(TttProver *prover, TttDuel *duel, const TttSurvey *survey,
                         TttCells sensible) {
    const TttCells distinct = distinct_moves(duel, survey);
    TttCells moves = distinct & sensible;
    TttCells unrefuted = survey->live;
    // A defence that leans on its own threats, or on symmetry, is upset by any extra mark.
    TttCells zone = sensible == TTT_ALL_CELLS && duel->symmetries == 0 ? 0 : TTT_ALL_CELLS;
    while (moves != 0) {
        const int spot = ttt_survey_heaviest(survey, moves);
        const TttOutcome reply = prove_after(prover, duel, spot);
        if (reply.answer != TTT_NO) {
            return reply.answer == TTT_YES ? ttt_outcome_won(reply.moves + 1, spot) : reply;
        }
        zone |= reply.zone;
        unrefuted &= reply.zone & ~ttt_cells_of(spot);
        moves &= reply.zone & ~ttt_cells_of(spot);
        moves &= ~ttt_layout_images(&prover->layout, duel->symmetries, spot);
    }
    return ttt_outcome_held(zone | ttt_survey_dominators(survey, unrefuted, distinct), TTT_NO_SPOT);
}

/** Tries the defender's moves until one holds. */
static TttOutcome defend(TttProver *prover, TttDuel *duel, TttSurvey *survey, TttCells sensible) {
    TttCells moves = distinct_moves(duel, survey) & sensible;
    if (ttt_duel_is_relaxed(duel) && duel->moves_left == TTT_ANY_LENGTH) {
        const TttOutcome outcome = ttt_blocking_in_one(prover, duel, survey, moves);
        if (outcome.answer == TTT_NO) {
            return outcome;
        }
    }
    int longest = MOVES_TO_WIN_BY_FORK;
    while (moves != 0) {
        const int spot = ttt_survey_heaviest(survey, moves);
        const TttOutcome reply = prove_after(prover, duel, spot);
        if (reply.answer != TTT_YES) {
            return reply.answer == TTT_NO ? ttt_outcome_held(reply.zone | ttt_cells_of(spot), spot)
                                          : reply;
        }
        longest = reply.moves > longest ? reply.moves : longest;
        moves &= ~ttt_cells_of(spot) & ~ttt_layout_images(&prover->layout, duel->symmetries, spot);
    }
    return ttt_outcome_won(longest, TTT_NO_SPOT);
}

/** Searches a quiet duel. Moves that are not `sensible` lose to a fork. */
static TttOutcome search(TttProver *prover, TttDuel *duel, TttSurvey *survey, TttCells sensible) {
    if (duel->turn == TTT_DEFENDER) {
        return defend(prover, duel, survey, sensible);
    }
    // Most draws hold by blocking alone, and that is far quicker to prove.
    TttOutcome blocked = ttt_outcome_undecided();
    if (duel->moves_left == TTT_ANY_LENGTH && ttt_duel_is_relaxed(duel)) {
        blocked = ttt_blocking_at_once(duel, survey);
    } else if (duel->moves_left == TTT_ANY_LENGTH) {
        ttt_duel_relax(duel, duel + 1);
        blocked = prove(prover, duel + 1);
    }
    return blocked.answer == TTT_NO ? blocked : attack(prover, duel, survey, sensible);
}

/** Answers a quiet duel from memory, or else searches it and remembers the answer. */
static TttOutcome prove_quiet(TttProver *prover, TttDuel *duel, TttCells sensible) {
    TttSurvey survey = {0};
    const bool is_relaxed = ttt_duel_is_relaxed(duel);
    const TttCells paired = is_relaxed ? ttt_pairing_drop_twins(duel, &survey) : 0;
    if (duel->goals[TTT_ATTACKER].count == 0) {
        return ttt_outcome_held(paired, TTT_NO_SPOT);
    }
    const uint64_t key = ttt_duel_key(duel);
    TttOutcome outcome = ttt_memo_recall(&prover->memo, key, duel->moves_left);
    if (outcome.answer == TTT_UNDECIDED) {
        const uint64_t nodes_before = prover->budget->nodes;
        if (!is_relaxed) {
            ttt_survey_take(&survey, duel);
        }
        outcome = search(prover, duel, &survey, sensible);
        if (outcome.answer != TTT_UNDECIDED) {
            ttt_memo_store(&prover->memo, key, duel->moves_left, outcome,
                           prover->budget->nodes - nodes_before);
        }
    }
    outcome.zone |= paired;
    return outcome;
}

/** Answers a duel in which the side to move has to block. */
static TttOutcome prove_forced(TttProver *prover, TttDuel *duel, int spot) {
    TttOutcome outcome = prove_after(prover, duel, spot);
    outcome.spot = spot;
    outcome.moves += duel->turn == TTT_ATTACKER ? 1 : 0;
    outcome.zone |= duel->turn == TTT_ATTACKER ? TTT_ALL_CELLS : ttt_cells_of(spot);
    return outcome;
}

/** Returns the outcome when a player completes a line in some moves. */
static TttOutcome completed_by(TttRole role, int moves, int spot) {
    return role == TTT_ATTACKER ? ttt_outcome_won(moves, spot)
                                : ttt_outcome_held(TTT_ALL_CELLS, spot);
}

/** Answers a duel. It may use the duels that follow it on the stack. */
static TttOutcome prove(TttProver *prover, TttDuel *duel) {
    if (duel->goals[TTT_ATTACKER].count == 0) {
        return ttt_outcome_held(0, TTT_NO_SPOT);
    }
    if (!ttt_budget_step(prover->budget)) {
        return ttt_outcome_undecided();
    }
    const TttForks own = ttt_forks_find(&duel->goals[duel->turn]);
    if (own.wins != 0) {
        return completed_by(duel->turn, 1, ttt_cells_first(own.wins));
    }
    const TttRole waiter = ttt_role_other(duel->turn);
    const TttForks other = ttt_forks_find(&duel->goals[waiter]);
    if (ttt_cells_rest(other.wins) != 0) {
        return completed_by(waiter, 1, TTT_NO_SPOT);
    }
    if (other.wins != 0) {
        return prove_forced(prover, duel, ttt_cells_first(other.wins));
    }
    if (own.doubles != 0) {
        return completed_by(duel->turn, MOVES_TO_WIN_BY_FORK, ttt_cells_first(own.doubles));
    }
    return prove_quiet(prover, duel, other.parries | own.checks);
}

TttProver *ttt_prover_create(size_t memory) {
    TttProver *prover = memory > sizeof *prover ? malloc(sizeof *prover) : NULL;
    if (prover != NULL && !ttt_memo_init(&prover->memo, memory - sizeof *prover)) {
        free(prover);
        return NULL;
    }
    return prover;
}

void ttt_prover_destroy(TttProver *prover) {
    if (prover != NULL) {
        ttt_memo_release(&prover->memo);
        free(prover);
    }
}

TttOutcome ttt_prover_answer(TttProver *prover, TttBudget *budget) {
    prover->budget = budget;
    return prove(prover, prover->stack);
}

TttProof ttt_prover_ask(TttProver *prover, const TttBoard *board, TttMark attacker, int moves,
                        TttBudget *budget) {
    TttProof proof = {.answer = TTT_UNDECIDED, .cell = TTT_NO_CELL};
    if (!ttt_budget_remains(budget)) {
        return proof;
    }
    if (ttt_layout_pose(&prover->layout, board, attacker, moves, prover->stack)) {
        const TttOutcome outcome = ttt_prover_answer(prover, budget);
        proof.answer = outcome.answer;
        proof.moves = outcome.moves;
        proof.cell =
            outcome.spot == TTT_NO_SPOT ? TTT_NO_CELL : prover->layout.cell_at[outcome.spot];
    } else if (ttt_potential_stops(board, attacker, &proof.cell)) {
        proof.answer = TTT_NO;
    } else {
        proof.is_too_large = true;
    }
    return proof;
}
