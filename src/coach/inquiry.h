/* The coach's searches: at full strength, within one budget, and by way of the memory. */
#pragma once

#include "ttt/coach/review.h"
#include "ttt/engine/budget.h"

/** Some searches that share their limits. Each takes a percentage of what is left. */
typedef struct {
    TttCoach coach;
    TttLimits limits;
    TttBudget budget;
} TttCoachSearch;

/** Starts the clock on a percentage of some limits, which may be more than a hundred. */
TttCoachSearch ttt_coach_start_search(TttCoach coach, const TttLimits *limits, int percent);

/** Tells whether there is anything left to search with. */
bool ttt_inquiry_goes_on(TttCoachSearch *search);

/** Judges a position. No move is chosen that is known to be worse, and no proof is forgotten. */
TttJudgement ttt_coach_judge(TttCoachSearch *search, const TttBoard *board, int percent);

/** Judges every move in the same way. `listen` may be NULL. */
void ttt_coach_judge_moves(TttCoachSearch *search, const TttBoard *board, int percent,
                           TttMoveValues *values, TttValuesListener *listen, void *context);

/** Asks whether `attacker` wins within some plies, and charges no nodes. The game may be over. */
TttAnswer ttt_coach_wins_within(TttCoachSearch *search, const TttBoard *board, TttMark attacker,
                                int plies, uint64_t most_nodes);

/** Tries every move, from `first` on, for one that wins within some plies. May be TTT_NO_CELL. */
int ttt_inquiry_find_win(TttCoachSearch *search, const TttBoard *board, int first, int plies);

/** Plays out a proven win for either side. */
TttProvenLine ttt_coach_play_out(TttCoachSearch *search, const TttBoard *board);
