#include "survey.h"

/** Adds one player's goals, and returns their potential. */
static int64_t add_goals(TttSurvey *survey, const TttGoals *goals, int discount) {
    int64_t total = 0;
    for (int i = 0; i < goals->count; i++) {
        const TttCells need = goals->of[i].need;
        const int64_t potential = TTT_FULL_POTENTIAL >> goals->of[i].size;
        total += potential;
        survey->live |= need;
        for (TttCells left = need; left != 0; left = ttt_cells_rest(left)) {
            const int spot = ttt_cells_first(left);
            survey->weight[spot] += potential >> discount;
            survey->company[spot] &= need;
        }
    }
    return total;
}

void ttt_survey_take(TttSurvey *survey, const TttDuel *duel) {
    survey->live = 0;
    for (int spot = 0; spot < TTT_SPOTS; spot++) {
        survey->weight[spot] = 0;
        survey->company[spot] = TTT_ALL_CELLS;
    }
    survey->potential = add_goals(survey, &duel->goals[TTT_ATTACKER], 0);
    // An attacker does better to build than to block.
    add_goals(survey, &duel->goals[TTT_DEFENDER], duel->turn == TTT_ATTACKER ? 1 : 0);
}

TttCells ttt_survey_undominated(const TttSurvey *survey) {
    TttCells kept = survey->live;
    for (TttCells left = survey->live; left != 0; left = ttt_cells_rest(left)) {
        const int spot = ttt_cells_first(left);
        // Looking only at cells still kept leaves one of any group of equals.
        if ((survey->company[spot] & kept) != ttt_cells_of(spot)) {
            kept &= ~ttt_cells_of(spot);
        }
    }
    return kept;
}

TttCells ttt_survey_dominators(const TttSurvey *survey, TttCells cells, TttCells undominated) {
    TttCells dominators = 0;
    for (TttCells left = cells & ~undominated; left != 0; left = ttt_cells_rest(left)) {
        const TttCells better = survey->company[ttt_cells_first(left)] & undominated;
        dominators |= ttt_cells_of(ttt_cells_first(better));
    }
    return dominators;
}

int ttt_survey_heaviest(const TttSurvey *survey, TttCells cells) {
    int heaviest = ttt_cells_first(cells);
    for (TttCells left = ttt_cells_rest(cells); left != 0; left = ttt_cells_rest(left)) {
        const int spot = ttt_cells_first(left);
        heaviest = survey->weight[spot] > survey->weight[heaviest] ? spot : heaviest;
    }
    return heaviest;
}
