/* Hints: a move, the idea behind it, and a reason that a child can follow. */
#pragma once

#include "ttt/coach/coach.h"
#include "ttt/core/text.h"

enum { TTT_HINT_MOST_LINES = 6 };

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
} TttIdea;

/** What the coach calls the players, by mark. */
typedef struct {
    const char *of[TTT_PLAYER_COUNT];
} TttNames;

/** A line that a sentence speaks of, and whose it is. */
typedef struct {
    TttLine line;
    TttMark owner;
} TttLitLine;

/** A few sentences, with the lines to light up beside them. */
typedef struct {
    TttText sentence;
    int line_count;
    TttLitLine lines[TTT_HINT_MOST_LINES];
    unsigned terms; /**< A bit for each term, such as "open three", that the sentences use. */
} TttReason;

/** A move and why. */
typedef struct {
    int cell;
    TttIdea idea;
    TttJudgement judgement; /**< What the engine found; its best move is `cell`. */
    TttReason reason;
    TttProvenLine line; /**< If a win or a loss is proven: how it goes, starting with `cell`. */
} TttHint;

/** Finds the best move at full strength, and explains it, within the limits as a whole. */
void ttt_coach_hint(TttCoach coach, const TttBoard *board, const TttLimits *limits, TttNames names,
                    TttHint *hint);

/** Does the same, and judges every move within those limits too. The two answers agree. */
void ttt_coach_hint_and_values(TttCoach coach, const TttBoard *board, const TttLimits *limits,
                               TttNames names, TttMoveValues *values, TttHint *hint);

/**
 * Explains a judgement that the caller has already, without searching. `values` is what is known of
 * the other moves, or NULL for nothing.
 */
void ttt_hint_explain(const TttBoard *board, const TttJudgement *judgement,
                      const TttMoveValues *values, TttNames names, TttHint *hint);

/**
 * Returns a sentence for each of a reason's `terms` that is not among those `known`, saying what it
 * means. Once that has been shown, the caller adds `terms` to the known ones with `|`.
 */
TttText ttt_terms_explain(TttRules rules, unsigned terms, unsigned known);

/** Returns "win", "block", "fork" and so on. These tags are never translated. */
const char *ttt_idea_tag(TttIdea idea);
