/* The ideas that lessons teach. Several topics may share one. */
#pragma once

#include <stdbool.h>

#include "ttt/coach/slip.h"

/** How far a player must look to see a fault. */
typedef enum {
    TTT_AT_ONCE,    /**< A win in one, for either side. */
    TTT_NEXT_MOVE,  /**< One move makes a pattern that wins. */
    TTT_IN_SIGHT,   /**< The move itself shows it, or forced moves do. */
    TTT_FAR_OFF,    /**< It takes a proof's main line. */
    TTT_POSITIONAL, /**< It is a rule of thumb. */
    TTT_REMOTE,     /**< Only the end of a long line shows it. */
    TTT_UNSEEN,
} TttSight;

/** How much a good move deserves to be praised. */
typedef enum {
    TTT_WORTH_NOTHING,
    TTT_WORTH_SLIGHT, /**< A review gives it only a word or two. */
    TTT_WORTH_PLAIN,  /**< Anybody can see it, so a review spells it out only once. */
    TTT_WORTH_SOLID,  /**< So it does this. */
    TTT_WORTH_FINE,
    TTT_WORTH_BRILLIANT,
} TttWorth;

/** The names of the morals. */
typedef enum {
    TTT_MORAL_NONE,
    TTT_MORAL_UNCLEAR, /**< Of a fault that the coach cannot put its finger on. */

    // Praise.
    TTT_MORAL_GROUNDWORK,
    TTT_MORAL_THRIFT,
    TTT_MORAL_COUNTING,
    TTT_MORAL_INITIATIVE,
    TTT_MORAL_FINISH,
    TTT_MORAL_BLOCK,
    TTT_MORAL_SMALL_BOARD,
    TTT_MORAL_LINED_BOARDS,
    TTT_MORAL_MIRROR,
    TTT_MORAL_LEVEL,
    TTT_MORAL_LONG_PLAN,
    TTT_MORAL_PREPARATION,
    TTT_MORAL_FORESIGHT,
    TTT_MORAL_PARITY,
    TTT_MORAL_DOUBLE,
    TTT_MORAL_COMBINATION,
    TTT_MORAL_TRAP,
    TTT_MORAL_ZUGZWANG,
    TTT_MORAL_AMBUSH,
    TTT_MORAL_SQUEEZE,

    // Faults.
    TTT_MORAL_MISSED_WIN,
    TTT_MORAL_MISSED_BLOCK,
    TTT_MORAL_GAVE_TOP,
    TTT_MORAL_GAVE_GAME,
    TTT_MORAL_FREED_WINNER,
    TTT_MORAL_LEFT_LAST_BOARD,
    TTT_MORAL_COMPLETED_LINE,
    TTT_MORAL_FOUL,
    TTT_MORAL_LEFT_THREE,
    TTT_MORAL_MISSED_OPEN_FOUR,
    TTT_MORAL_ALLOWED_FORK,
    TTT_MORAL_MISSED_FORK,
    TTT_MORAL_ALLOWED_DOUBLE,
    TTT_MORAL_MISSED_DOUBLE,
    TTT_MORAL_ALLOWED_STACK,
    TTT_MORAL_MISSED_STACK,
    TTT_MORAL_ALLOWED_AMBUSH,
    TTT_MORAL_MISSED_AMBUSH,
    TTT_MORAL_ALLOWED_SQUEEZE,
    TTT_MORAL_MISSED_SQUEEZE,
    TTT_MORAL_RAN_OUT,
    TTT_MORAL_LEFT_SAFE_CELL,
    TTT_MORAL_ALLOWED_TRAP,
    TTT_MORAL_MISSED_TRAP,
    TTT_MORAL_ALLOWED_RUN,
    TTT_MORAL_MISSED_RUN,
    TTT_MORAL_WASTED_THREAT,
    TTT_MORAL_WRONG_THREAT,
    TTT_MORAL_HELPFUL_BLOCK,
    TTT_MORAL_DELAYED_LOSS,
    TTT_MORAL_WRONG_BLOCK,
    TTT_MORAL_STRAYED,
    TTT_MORAL_SPOILED_THREAT,
    TTT_MORAL_ALLOWED_PARITY,
    TTT_MORAL_MISSED_PARITY,
    TTT_MORAL_FALSE_ALARM,
    TTT_MORAL_GAVE_FREE_MOVE,
    TTT_MORAL_GAVE_BOARD,
    TTT_MORAL_GAVE_LINED_BOARD,
    TTT_MORAL_MISSED_BOARD,
    TTT_MORAL_LEFT_BOARD,
    TTT_MORAL_GOT_CORNERED,
    TTT_MORAL_MISSED_CORNER,
    TTT_MORAL_COST_CELL,
    TTT_MORAL_SPENT_RESERVE,
    TTT_MORAL_ALLOWED_ATTACK,
    TTT_MORAL_LATER_TRAP,
    TTT_MORAL_MISSED_ATTACK,
    TTT_MORAL_LOST_ZUGZWANG,
    TTT_MORAL_ALLOWED_LATER_AMBUSH,
    TTT_MORAL_MISSED_LATER_AMBUSH,
    TTT_MORAL_LOST_INITIATIVE,
    TTT_MORAL_MISSED_INITIATIVE,
    TTT_MORAL_GAVE_TIME,
    TTT_MORAL_MISSED_PREPARATION,
    TTT_MORAL_LEFT_KEY_CELL,
    TTT_MORAL_GAVE_STEP,
    TTT_MORAL_FEWER_LINES,
    TTT_MORAL_STOOD_ALONE,
    TTT_MORAL_GAVE_TURN,
    TTT_MORAL_GAVE_CENTRE,
    TTT_MORAL_MISSED_LINE,
    TTT_MORAL_MISSED_MIRROR,
    TTT_MORAL_LINED_UP,
    TTT_MORAL_ALLOWED_PLAN,
    TTT_MORAL_MISSED_PLAN,
    TTT_MORAL_SLOW_ZUGZWANG,
    TTT_MORAL_SLOW_BOARDS,
    TTT_MORAL_LOST_COUNT,
    TTT_MORAL_COUNT,
} TttMoralName;

/** An idea. Its words are not yet translated. */
typedef struct {
    const char *title;
    const char *advice;
    TttSight sight; /**< This and the slip are for a fault. */
    TttSlip slip;
    TttWorth worth;  /**< This is for praise. */
    bool is_cause;   /**< It explains an attack that is no plainer, and so is told in its place. */
    bool needs_hope; /**< As praise it is hollow in a lost game. */
} TttMoral;

/** Returns a moral. */
const TttMoral *ttt_moral(TttMoralName name);
