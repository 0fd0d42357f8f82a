/* Hints: a move, the idea behind it, and a reason that a child can follow. */
#pragma once

#include "ttt/coach/coach.h"
#include "ttt/coach/reason.h"
#include "ttt/core/swap2.h"

/** Why a move is good. The first that is true of it counts. */
typedef enum {
    TTT_IDEA_WIN,
    TTT_IDEA_BLOCK,
    TTT_IDEA_FORK,
    TTT_IDEA_FORCED_WIN,
    TTT_IDEA_ONLY_MOVE,
    TTT_IDEA_HOLDS_DRAW,
    TTT_IDEA_RESISTS,
    TTT_IDEA_JUDGEMENT,
    TTT_IDEA_LEVEL_OFFER, /**< Only in Swap2's opening: a mark that keeps an offer level, */
    TTT_IDEA_CHOICE,      /**< or a decision, which has no cell. */
} TttIdea;

/** A move and why. */
typedef struct {
    int cell;
    TttSwap2Choice choice; /**< If this is decided, it is the hint, and `cell` is TTT_NO_CELL. */
    TttIdea idea;
    TttJudgement judgement; /**< What the engine found; its best move is `cell`. */
    TttReason reason;
    TttProvenLine line; /**< If a win or a loss is proven: how it goes, starting with `cell`. */
} TttHint;

/**
 * Finds the best move at full strength and explains it, within the limits as a whole. Unless
 * `values` is NULL it judges every move too, and the two answers agree.
 */
void ttt_coach_hint(TttCoach coach, const TttBoard *board, const TttLimits *limits, TttNames names,
                    TttMoveValues *values, TttHint *hint);

/** Explains a judgement that the caller has already, without searching. */
void ttt_hint_explain(const TttBoard *board, const TttJudgement *judgement, TttNames names,
                      TttHint *hint);

/**
 * Looks for a proven win, and plays it out. To answer another defence, play it and ask again: the
 * line then starts with the winner's reply. The limits are for one position. The coach
 * needs a memory.
 */
TttProvenLine ttt_coach_show_win(TttCoach coach, const TttBoard *board, const TttLimits *limits);

/** Returns "win", "block", "fork" and so on. These tags are never translated. */
const char *ttt_idea_tag(TttIdea idea);
