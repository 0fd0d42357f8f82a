/* What each cell of a duel is worth, and which cells are never better than another. */
#pragma once

#include "duel.h"

/** The potential of a complete goal. Each missing cell halves it. */
enum { TTT_FULL_POTENTIAL = 1 << 26 };

/** The goals through each cell, summed up. */
typedef struct {
    TttCells live;               /**< The cells of any goal. */
    int64_t potential;           /**< Of all the attacker's goals. */
    int64_t weight[TTT_SPOTS];   /**< The potential of the goals through it. */
    TttCells company[TTT_SPOTS]; /**< The cells that are in every goal that this one is in. */
} TttSurvey;

/** Surveys a duel. */
void ttt_survey_take(TttSurvey *survey, const TttDuel *duel);

/** Returns the live cells, less those that another cell serves at least as well. */
TttCells ttt_survey_undominated(const TttSurvey *survey);

/** Returns an undominated cell to stand in for each of some live cells that is dominated. */
TttCells ttt_survey_dominators(const TttSurvey *survey, TttCells cells, TttCells undominated);

/** Returns the heaviest of some cells, which must not be none. */
int ttt_survey_heaviest(const TttSurvey *survey, TttCells cells);
