/* A move that is being spoken of: the boards around it, the names, and the threats it leaves. */
#pragma once

#include "../tactics.h"
#include "ttt/coach/coach.h"
#include "ttt/coach/reason.h"
#include "ttt/core/cell.h"

/** All that the sentences about one move draw on. */
typedef struct {
    TttBoard before;
    TttBoard after;
    int cell;
    TttMark mark;
    TttMark rival_mark;
    TttNames names;
    TttCellName name;
    const char *player;
    const char *rival;
    TttLine blocked;    /**< The line with which the rival would have won on this cell, if any. */
    TttThreats threats; /**< Where the player could win next. */
    TttThreats rival_threats; /**< Where the rival can win next. */
    TttPurpose purpose;       /**< Empty unless the caller has searched for it. */
    const int16_t *sequel;    /**< If the move is proven to win: the play after it. */
    int sequel_length;
} TttMoveFacts;

/** How much has been said of a move. */
typedef enum {
    TTT_SAID_NOTHING,
    TTT_SAID_SOME,
    TTT_SAID_ALL, /**< The sentences show who wins, so there is nothing to add. */
} TttSaid;

/** Returns the names, or the marks if the names are alike, as when the computer plays itself. */
TttNames ttt_names_told_apart(TttNames names);

/** Looks at a move that a record could hold. The facts refer to the names. */
TttMoveFacts ttt_facts_of(const TttBoard *board, int cell, TttNames names);

/** Returns the name of any cell on the move's board. */
TttCellName ttt_facts_cell(const TttMoveFacts *facts, int cell);
