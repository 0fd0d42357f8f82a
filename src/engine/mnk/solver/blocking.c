#include "blocking.h"

#include "pairing.h"

enum {
    MOVES_LOOKED_AT = 16,
    /** Above this potential the greedy pairing fails too often to be worth its time. */
    PAIRABLE_POTENTIAL = TTT_FULL_POTENTIAL / 2 * 3,
};

/** Returns the most potential that the attacker can have after one more move. */
static int64_t danger_of(const TttSurvey *survey) {
    return survey->potential + survey->weight[ttt_survey_heaviest(survey, survey->live)];
}

TttOutcome ttt_blocking_at_once(const TttDuel *duel, const TttSurvey *survey) {
    if (survey->potential < PAIRABLE_POTENTIAL) {
        const TttCells paired = ttt_pairing_find(&duel->goals[TTT_ATTACKER]);
        if (paired != 0) {
            return ttt_outcome_held(paired, TTT_NO_SPOT);
        }
    }
    // Erdős and Selfridge: a defender who always takes the heaviest cell never lets it rise again.
    return danger_of(survey) < TTT_FULL_POTENTIAL ? ttt_outcome_held(survey->live, TTT_NO_SPOT)
                                                  : ttt_outcome_undecided();
}

/** Judges a defender's move without a search. If it is undecided, says what danger it leaves. */
static TttOutcome look_at(TttProver *prover, TttDuel *duel, int spot, int64_t *danger) {
    TttDuel *next = duel + 1;
    TttSurvey survey = {0};
    ttt_duel_play(duel, spot, next);
    const TttCells zone = ttt_pairing_drop_twins(next, &survey) | ttt_cells_of(spot);
    if (survey.live == 0) {
        return ttt_outcome_held(zone, spot);
    }
    *danger = danger_of(&survey);
    TttOutcome outcome = ttt_memo_recall(&prover->memo, ttt_duel_key(next), TTT_ANY_LENGTH);
    if (outcome.answer == TTT_UNDECIDED) {
        outcome = ttt_blocking_at_once(next, &survey);
    }
    return outcome.answer == TTT_NO ? ttt_outcome_held(zone | outcome.zone, spot)
                                    : ttt_outcome_undecided();
}

TttOutcome ttt_blocking_in_one(TttProver *prover, TttDuel *duel, TttSurvey *survey,
                               TttCells moves) {
    for (int i = 0; i < MOVES_LOOKED_AT && moves != 0 && ttt_budget_step(prover->budget); i++) {
        const int spot = ttt_survey_heaviest(survey, moves);
        int64_t danger = 0;
        const TttOutcome outcome = look_at(prover, duel, spot, &danger);
        if (outcome.answer == TTT_NO) {
            return outcome;
        }
        survey->weight[spot] = INT64_MAX - danger;
        moves &= ~ttt_cells_of(spot);
    }
    return ttt_outcome_undecided();
}
