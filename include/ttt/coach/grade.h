/* The grades that a review gives a game's moves, and the words for them. Nothing here searches. */
#pragma once

#include "ttt/coach/coach.h"
#include "ttt/coach/reason.h"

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

/** One reviewed move. */
typedef struct {
    TttMoveGrade grade;
    TttVerdict before; /**< The position before it, for the player who made it. */
    TttVerdict after;  /**< The position after it, for the same player. */
    int x_estimate;    /**< After the move, for the graph: an estimate from X's side. */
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

/** Tells whether a grade marks a move that is worth trying again. */
bool ttt_grade_is_mistake(TttMoveGrade grade);

/** Tells whether a grade comes with a move to have played instead. */
bool ttt_grade_has_better(TttMoveGrade grade);

/** Tells whether a move's grade rests on proofs alone. */
bool ttt_grade_is_proven(const TttReviewedMove *move);

/** Returns "good", "inaccuracy", "mistake" and so on. These tags are never translated. */
const char *ttt_grade_tag(TttMoveGrade grade);

/** Returns a grade in a word or two, translated: "Missed win". */
const char *ttt_grade_label(TttMoveGrade grade);

/** Explains a game's last move: what it did or allowed, and what would have held. */
TttReason ttt_grade_explain(const TttBoard *game, const TttReviewedMove *move, TttNames names);

/** Says whether a game's last move holds, and why, but gives no better move away. */
TttText ttt_grade_feedback(const TttBoard *game, const TttReviewedMove *move, TttNames names);

/** Explains a judged move, as ttt_grade_explain does. */
TttReason ttt_review_explain(const TttReview *review, int index, TttNames names);

/** Sums a finished review up in a sentence, for a game that has no turning point too. */
TttText ttt_review_summary(const TttReview *review, TttNames names);
