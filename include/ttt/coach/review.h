/* A game's review: a verdict on each move, and the turning point. */
#pragma once

#include "ttt/coach/hint.h"

/** What the review says of a move: from good to bad, then the moves of a game that was lost. */
typedef enum {
    TTT_MOVE_UNPROVEN,       /**< An estimate: no other move looked better. */
    TTT_MOVE_SOUND,          /**< It keeps a proven win or draw. */
    TTT_MOVE_OVERLOOKED,     /**< It passes over a win in one, but may well win all the same. */
    TTT_MOVE_INACCURATE,     /**< An estimate: another move looked somewhat better. */
    TTT_MOVE_DOUBTFUL,       /**< An estimate: another move looked much better. */
    TTT_MOVE_MISSED_WIN,     /**< There was a win, and this move lets it go. */
    TTT_MOVE_LOSING,         /**< It loses, and another move was not proven to. */
    TTT_MOVE_SEEMS_TOO_LATE, /**< It loses, but no other move seemed to save the game. */
    TTT_MOVE_TOO_LATE,       /**< The game was lost already. */
} TttMoveGrade;

/** What a search found that a player would do with a move for free. */
typedef struct {
    bool is_known;
    bool wins; /**< It is proven that the move would force a win. */
    int cell;
} TttNullMoveResult;

/** What a quiet move is for. */
typedef struct {
    TttNullMoveResult prevents; /**< The opponent's, had the move not been played. */
    TttNullMoveResult prepares; /**< The player's own, after the move. */
} TttPurpose;

/** One reviewed move. */
typedef struct {
    TttMoveGrade grade;
    TttVerdict before; /**< The position before it, for the player who made it. */
    TttVerdict after;  /**< The position after it, for the same player. */
    int x_standing;    /**< After the move, for the graph: an estimate from X's side. */
    TttPurpose purpose;
    int better; /**< For a mistake or an inaccuracy, the move to play; else TTT_NO_CELL. */
    bool is_better_unproven; /**< Whatever `before` proves, it is not proven of `better`. */
    TttPurpose better_purpose;
    int reply; /**< The opponent's best answer, or TTT_NO_CELL. */
    TttPurpose reply_purpose;
    /** The play after a proven win or loss; else the win that was missed, from `better` on. */
    TttProvenLine variation;
} TttReviewedMove;

/** A whole review, or as much as is done. */
typedef struct {
    TttBoard game;
    int done;          /**< How many of the game's moves have been judged. */
    int turning_point; /**< The index of the move that decided the game, or -1. */
    bool is_judged[TTT_MAX_CELLS];
    TttReviewedMove moves[TTT_MAX_CELLS];
} TttReview;

/** Is shown a review each time that it grows, on the calling thread. */
typedef void TttReviewListener(void *context, const TttReview *review);

/**
 * Reviews a game. The limits are for an average position: the suspects get more, and the other
 * moves less. `listen` may be NULL.
 */
void ttt_coach_review(TttCoach coach, const TttBoard *game, const TttLimits *limits,
                      TttReview *review, TttReviewListener *listen, void *context);

/** Reviews only a game's last move. A move that a review has graded keeps that grade. */
TttReviewedMove ttt_coach_review_last_move(TttCoach coach, const TttBoard *game,
                                           const TttLimits *limits);

/** Brings a review's grades up to date with what has been proven since. Does not search. */
void ttt_review_update(TttReview *review, TttProofs *proofs);

/** Tells whether a grade marks a move that is worth trying again. */
bool ttt_grade_is_mistake(TttMoveGrade grade);

/** Tells whether a move's grade rests on proofs alone. */
bool ttt_grade_is_proven(const TttReviewedMove *move);

/** Returns "good", "inaccuracy", "mistake" and so on. These tags are never translated. */
const char *ttt_grade_tag(TttMoveGrade grade);

/** Returns a grade in a word or two, translated: "Missed win". */
const char *ttt_grade_label(TttMoveGrade grade);

/** Explains a judged move: what it did or allowed, and what would have held. Does not search. */
TttReason ttt_review_explain(const TttReview *review, int index, TttNames names);

/** Explains a game's last move in the same way, given its review. */
TttReason ttt_review_explain_last_move(const TttBoard *game, const TttReviewedMove *move,
                                       TttNames names);

/** Says whether a game's last move holds, and why, but gives no better move away. */
TttText ttt_review_feedback(const TttBoard *game, const TttReviewedMove *move, TttNames names);

/** Sums a finished review up in a sentence, for a game that has no turning point too. */
TttText ttt_review_summary(const TttReview *review, TttNames names);
