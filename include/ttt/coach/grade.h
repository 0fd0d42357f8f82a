/* One move's grade, from what is remembered of the positions around it, and the words for it.
 * Nothing here searches. */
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

/** The least harm for each grade. A loss that does less than a mistake's came in a lost game. */
enum { TTT_INACCURACY_HARM = 10, TTT_MISTAKE_HARM = 20 };

/** Tells whether a grade marks a move that is worth trying again. */
bool ttt_grade_is_mistake(TttMoveGrade grade);

/** Tells whether a move's grade rests on proofs alone. */
bool ttt_grade_is_proven(const TttReviewedMove *move);

/** Returns "good", "inaccuracy", "mistake" and so on. These tags are never translated. */
const char *ttt_grade_tag(TttMoveGrade grade);

/** Returns a grade in a word or two, translated: "Missed win". */
const char *ttt_grade_label(TttMoveGrade grade);

/** Returns how far the chances fall, in percent. A fall counts for more if little is left. */
int ttt_grade_harm(TttVerdict before, TttVerdict after);

/** Returns a position's estimate from its best move, whose draw or loss proves nothing of it. */
TttVerdict ttt_grade_estimate(TttVerdict move);

/** Gives the position before a game's last move the value of that move, if it knows none better. */
void ttt_grade_back_up(TttProofs *proofs, const TttBoard *game);

/** Grades a game's last move anew. Its purposes and its variation stay, if they still hold. */
void ttt_grade_last_move(TttProofs *proofs, const TttBoard *game, TttReviewedMove *move);

/** Explains a game's last move: what it did or allowed, and what would have held. */
TttReason ttt_review_explain_last_move(const TttBoard *game, const TttReviewedMove *move,
                                       TttNames names);

/** Says whether a game's last move holds, and why, but gives no better move away. */
TttText ttt_review_feedback(const TttBoard *game, const TttReviewedMove *move, TttNames names);
