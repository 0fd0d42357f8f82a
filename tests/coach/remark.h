/* One sentence of a review, taken apart, and the tables of all that a review may say. */
#pragma once

#include "remarks.h"

enum { ANYWHERE = -1, ALL_DIRECTIONS = 15 };

/** What stands in a sentence's blanks. What it leaves unsaid may be anything. */
typedef struct {
    int cells[2];
    int cell_count;
    int row;
    int column;
    int next_row; /**< Of the move that follows an attack up. */
    int next_column;
    int small_board;
    unsigned directions;
    int numbers[2];
    int number_count;
} Blanks;

/** Whom and what a sentence's words must name. */
typedef struct {
    TttRules rules;
    TttNames names;
    TttMark me;
    int move;
    bool is_named; /**< The move has just been named, and must now be "It". */
} Cast;

/** A move that a sentence says something of, and what the review has found of it. */
typedef struct {
    const TttBoard *before;
    TttBoard after;
    int move;
    int other; /**< The better move for the one played, and the other way round. */
    TttMark me;
    TttMark he;
    bool is_won;         /**< The review has a proof that it wins. */
    const int16_t *line; /**< The main line after it. */
    int line_length;
    TttPurpose purpose;
    Blanks blanks;
    const Reading *reading;
    const TttReason *lit; /**< NULL where no line is shown. */
} Remark;

/** Which move a sentence makes its claim of. */
typedef enum {
    ITSELF,     /**< The move that is being spoken of. */
    FLAW,       /**< That move, which must also have a better one. */
    LETS,       /**< The reply that the review has found. */
    LETS_PLAY,  /**< Some reply on the place that is named. */
    COULD_HAVE, /**< The better move; and it must be false of the move played. */
    INSTEAD,    /**< The better move, which it names for the sentences that follow. */
    VERDICT,    /**< The move played, which it names for them. */
} Target;

/** Tells whether a claim is true of a move. */
typedef bool MoveCheck(const Remark *remark);

/** Tells whether a claim is true of a move and a cell. */
typedef bool CellCheck(const Remark *remark, int cell);

/** A sentence. Its brief claims the same with the blanks left open. */
typedef struct {
    TttTopic topic;
    Target target;
    const char *brief;
    const char *pattern; /**< See match_pattern. */
    MoveCheck *holds;
    CellCheck *at; /**< Must hold of some cell that the blanks can mean. */
} Wording;

/** Each table ends with a row that has neither a brief nor a pattern. */
extern const Wording LINE_WORDINGS[];
extern const Wording FOUR_WORDINGS[];
extern const Wording GAME_WORDINGS[];
extern const Wording MISERE_WORDINGS[];
extern const Wording ULTIMATE_WORDINGS[];
extern const Wording VERDICT_WORDINGS[];

/** Returns blanks that say nothing. */
Blanks open_blanks(void);

/**
 * Returns what follows a pattern at the start of `text`, or NULL. MOVE is the move, ME its player
 * and HE the other, by name or as "you". The other words in capitals fill blanks.
 */
const char *match_pattern(const char *pattern, const char *text, const Cast *cast, Blanks *blanks);

/** Tells whether a sentence's blanks can mean a cell. */
bool can_mean(const Remark *remark, int cell);

/** Tells whether a check holds of some cell that they can mean. */
bool holds_somewhere(const Remark *remark, CellCheck *check);

/** Tells whether a line of a player's is lit on a cell or close to it, if lines are shown. */
bool lights(const Remark *remark, int cell, TttMark mark);

/** Returns the board after the move and some plies of its main line. */
TttBoard follow_line(const Remark *remark, int plies);

/** Tells whether the main line ends with the mover's win. */
bool line_is_won(const Remark *remark);

/** The review has proven that the move wins, and plain minimax does not deny it. */
bool forces_win(const Remark *remark);

/** The mover would win on the cell, the other player has no win first, and may block there. */
bool forces_block(const Remark *remark, int cell);

/** The move makes a threat to win, or a three. */
bool makes_threat(const Remark *remark);

/** The other player may play the cell, and that leaves nothing of the move's threat. */
bool is_simply_blocked(const Remark *remark, int cell);

/** Returns what is known of the move that this one is compared with. */
Remark other_move(const Remark *remark);
