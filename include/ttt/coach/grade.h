/* What a review finds: each move's grade, and the game's turning point. Nothing here searches. */
#pragma once

#include "ttt/coach/coach.h"
#include "ttt/coach/slip.h"
#include "ttt/core/swap2.h"

/** What the review says of a move: from good to bad, then the moves of a game that was lost. */
typedef enum {
    TTT_MOVE_UNPROVEN,       /**< An estimate: no other move looked better. */
    TTT_MOVE_SOUND,          /**< It keeps a proven win or draw. */
    TTT_MOVE_OVERLOOKED,     /**< It passes over a win in one, but may well win all the same. */
    TTT_MOVE_INACCURATE,     /**< An estimate: another move looked somewhat better. */
    TTT_MOVE_DOUBTFUL,       /**< An estimate: another move looked much better. */
    TTT_MOVE_MISSED_WIN,     /**< There was a win, and this move lets it go. */
    TTT_MOVE_LOSING,         /**< It loses, and another move was not proven to. */
    TTT_MOVE_SEEMS_TOO_LATE, /**< No move seemed to save the game. */
    TTT_MOVE_TOO_LATE,       /**< The game was lost already. */
} TttMoveGrade;

/** What a move's sentences are about. It follows from the rest of a TttReviewedMove. */
typedef struct {
    uint8_t fault; /**< The coach's own number for what the move allowed or missed; or 0. */
    uint8_t merit; /**< The same for what it does; with a fault, for what the better move does. */
    TttSlip slip;
} TttTopics;

/** One reviewed move. Its verdicts are for the side whose mark it puts down. */
typedef struct {
    TttMoveGrade grade;
    TttVerdict before;
    TttVerdict after;
    bool is_offer;  /**< It is one of Swap2's marks, which are meant to leave the game level. */
    bool is_astray; /**< It is far from the play, which a lopsided game's chances hardly show. */
    TttPurpose purpose;
    int best; /**< The best that is known, which may be this one; or TTT_NO_CELL. */
    /** The move to have played, or TTT_NO_CELL. In a lost game it only meets a plain threat. */
    int better;
    bool is_better_unproven; /**< Whatever `before` proves, it is not proven of `better`. */
    TttPurpose better_purpose;
    int reply; /**< The opponent's best answer, or TTT_NO_CELL. */
    TttPurpose reply_purpose;
    TttProvenLine variation; /**< The play after a move that is proven to win or to lose. */
    TttProvenLine missed;    /**< The win that the move lets go, from `better` on. */
    TttTopics topics;
} TttReviewedMove;

/** A whole review, or as much as is done. */
typedef struct {
    TttBoard game;
    TttSwap2 swap2;
    uint64_t nodes;    /**< What it may spend on an average position. */
    int done;          /**< How many of the game's moves have been judged. */
    int turning_point; /**< The index of the move that decided the game, or -1. */
    bool is_judged[TTT_MAX_CELLS];
    TttReviewedMove moves[TTT_MAX_CELLS];
} TttReview;

/** A choice in Swap2, reviewed. */
typedef struct {
    TttSwap2Choice choice; /**< TTT_SWAP2_UNDECIDED if there is none. */
    TttMark player;        /**< The mark that the chooser holds in the end. */
    TttMoveGrade grade;
    TttVerdict for_o; /**< The position that was on offer. */
} TttReviewedChoice;

/** Tells whether a grade marks a move that is worth trying again. */
bool ttt_grade_is_mistake(TttMoveGrade grade);

/** Tells whether a grade blames a move: as a mistake, or as an inaccuracy. */
bool ttt_grade_is_blame(TttMoveGrade grade);

/** Tells whether a move's grade rests on proofs alone. */
bool ttt_grade_is_proven(const TttReviewedMove *move);

/** Tells whether a move has a fault, and so a better one. It may, even in a game that is lost. */
bool ttt_grade_has_fault(const TttReviewedMove *move);

/** Returns "good", "inaccuracy", "mistake" and so on. These tags are never translated. */
const char *ttt_grade_tag(TttMoveGrade grade);

/** Returns a grade in a word or two, translated: "Missed win". */
const char *ttt_grade_label(TttMoveGrade grade);

/** Returns a move's label: its grade's, or in a lost game its fault's, such as "Missed block". */
const char *ttt_move_label(const TttReviewedMove *move);

/** Grades a position in Swap2 that should be level, by its estimate for the wrong side. */
TttMoveGrade ttt_grade_imbalance(int estimate);

/** Starts the review of a game, with no move judged. */
void ttt_review_begin(TttReview *review, const TttBoard *game, TttSwap2 swap2, uint64_t nodes);

/** Returns the mark held in the end by whoever made a move. In Swap2 it may not be the move's. */
TttMark ttt_review_maker(const TttReview *review, int index);

/** Returns the estimate from X's side after some moves. The last, or for 0 the first, is judged. */
int ttt_review_standing(const TttReview *review, int move_count);

/** Grades the choice in Swap2 that followed a judged move, if one did. */
TttReviewedChoice ttt_review_choice(const TttReview *review, int index);

/** Tells whether a move's fall in the chances was never won back, or a third of it at most. */
bool ttt_review_is_lasting(const TttReview *review, int index);

/** Returns the index of the judged move with the greatest such fall, or -1. */
int ttt_review_find_turning_point(const TttReview *review);
