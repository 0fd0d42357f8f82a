/* A game's review: a verdict on each move, and the turning point. */
#pragma once

#include "ttt/coach/hint.h"

/** What the review says of a move. The faults are said only when proven. */
typedef enum {
    TTT_MOVE_UNPROVEN,   /**< Nothing is proven for or against it. */
    TTT_MOVE_SOUND,      /**< It keeps a proven win or draw. */
    TTT_MOVE_TOO_LATE,   /**< The game was lost already. */
    TTT_MOVE_DOUBTFUL,   /**< An estimate: another move looked much better. */
    TTT_MOVE_OVERLOOKED, /**< It passes over a win in one, but may well win all the same. */
    TTT_MOVE_MISSED_WIN, /**< There was a win, and this move lets it go. */
    TTT_MOVE_LOSING,     /**< It loses, and another move was not proven to. */
} TttMoveGrade;

/** One reviewed move. */
typedef struct {
    TttMoveGrade grade;
    TttVerdict before; /**< The position before it, for the player who made it. */
    TttVerdict after;  /**< The position after it, for the same player. */
    int better;        /**< For a mistake, the move to play instead; else TTT_NO_CELL. */
    int x_standing;    /**< After the move, for the graph: an estimate from X's side. */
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

/** Reviews a game. The limits are for one position. `listen` may be NULL. */
void ttt_review_run(TttEngine *engine, const TttBoard *game, const TttLimits *limits,
                    TttReview *review, TttReviewListener *listen, void *context);

/** Reviews only a game's last move. The limits are for one position. */
TttReviewedMove ttt_review_last_move(TttEngine *engine, const TttBoard *game,
                                     const TttLimits *limits);

/** Tells whether a grade marks a move that is worth trying again. */
bool ttt_grade_is_mistake(TttMoveGrade grade);

/** Returns a grade in a word or two, translated: "Missed win". */
const char *ttt_grade_label(TttMoveGrade grade);

/** Explains a judged move: what it did or allowed, and what would have held. Does not search. */
TttReason ttt_review_explain(const TttReview *review, int index, TttNames names);

/** Says whether a game's last move holds, and why, but gives no better move away. */
TttText ttt_review_feedback(const TttBoard *game, const TttReviewedMove *move, TttNames names);

/** Sums a finished review up in a sentence, for a game that has no turning point too. */
TttText ttt_review_summary(const TttReview *review, TttNames names);
