/* The coach's searches: at full strength, within one budget, and by way of its memory. */
#pragma once

#include "ttt/coach/coach.h"
#include "ttt/engine/budget.h"

/** The percentage of a position's limits that a move's purpose takes. */
enum { TTT_PURPOSE_PERCENT = 12 };

/** Some searches that share their limits. Each takes a percentage of what is left. */
typedef struct {
    TttCoach coach;
    TttLimits limits;
    TttBudget budget;
} TttCoachSearch;

/** Starts the clock on a percentage of some limits, which may be more than a hundred. */
TttCoachSearch ttt_coach_start_search(TttCoach coach, const TttLimits *limits, int percent);

/** Judges a position. No move is chosen that is known to be worse, and no proof is forgotten. */
TttJudgement ttt_coach_judge(TttCoachSearch *search, const TttBoard *board, int percent);

/** Judges every move in the same way. `listen` may be NULL. */
void ttt_coach_judge_moves(TttCoachSearch *search, const TttBoard *board, int percent,
                           TttMoveValues *values, TttValuesListener *listen, void *context);

/** Asks whether `attacker` wins within some plies, and charges no nodes. The game may be over. */
TttAnswer ttt_coach_wins_within(TttCoachSearch *search, const TttBoard *board, TttMark attacker,
                                int plies, uint64_t most_nodes);

/** Plays out a proven win for either side, with a search for each move. */
TttProvenLine ttt_coach_play_out(TttCoachSearch *search, const TttBoard *board);

/** Counts the replies to a legal move that lose. */
TttTrap ttt_trap_measure(TttCoachSearch *search, const TttBoard *board, int cell);

/** Searches for a legal move's purpose. Only a quiet move in a game of long lines has one. */
TttPurpose ttt_purpose_find(TttEngine *engine, const TttBoard *board, int cell,
                            const TttLimits *limits);

/** Tells whether a move is proven to have a value. */
bool ttt_is_rated_as(const TttMoveValues *values, int cell, TttValue value);

/** Returns the best move: the quickest win, else the best-looking, else the slowest loss. */
int ttt_ratings_best(const TttBoard *board, const TttMoveValues *values);

/** Returns the verdict on the position. A draw or a loss needs a proof for every move. */
TttVerdict ttt_ratings_verdict(const TttBoard *board, const TttMoveValues *values);

/** Makes a judgement and the values agree, by giving each the other's proofs. */
void ttt_ratings_reconcile(const TttBoard *board, TttMoveValues *values, TttJudgement *judgement);

/** Adds the remembered proofs to the values, and puts a review's estimates in place of theirs. */
void ttt_ratings_recall(TttProofs *proofs, const TttBoard *board, TttMoveValues *values);
