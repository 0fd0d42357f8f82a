/* The places on a board where a player could still complete a line. */
#pragma once

#include "ttt/core/board.h"

/** A stretch of the winning length, free of the other player's marks. */
typedef struct {
    TttDirection direction;
    int first;
    int stride; /**< From one of its cells to the next. */
    int missing_count;
    int missing[TTT_MAX_SIDE]; /**< Its empty cells, in order. */
    int spoiler_count;
    int spoilers[2]; /**< Under the exact rule: empty cells that would make the run too long. */
} TttProspect;

/** Is shown one prospect. */
typedef void TttProspectVisitor(void *context, const TttProspect *prospect);

/** Visits each of a player's prospects, always in the same order. */
void ttt_prospects_visit(const TttBoard *board, TttMark mark, TttProspectVisitor *visit,
                         void *context);
