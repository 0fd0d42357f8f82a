/* The coach's searches: at full strength, within one budget, and by way of its memory. */
#pragma once

#include "ttt/coach/proofs.h"
#include "ttt/engine/budget.h"

/** One thread's coach. Coaches that share their proofs never contradict each other. */
typedef struct {
    TttEngine *engine;
    TttProofs *proofs; /**< May be NULL; then nothing is remembered from one call to the next. */
} TttCoach;

/** How a proven win goes, against the engine's best defence. */
typedef struct {
    TttVerdict verdict; /**< For the side to move. There are moves only with a win or a loss. */
    int length;
    int16_t moves[TTT_MAX_VARIATION]; /**< To the end of the game, unless the limits ran out. */
} TttProvenLine;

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

/**
 * Looks for a proven win, and plays it out. To answer another defence, play it and ask again: the
 * line then starts with the winner's reply. The limits are for one position.
 */
TttProvenLine ttt_coach_show_win(TttCoach coach, const TttBoard *board, const TttLimits *limits);
