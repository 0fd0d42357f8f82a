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
} TttLiveLine;

/** Is shown one live line. */
typedef void TttLiveLineVisitor(void *context, const TttLiveLine *line);

/** Visits each of a player's live lines, always in the same order. */
void ttt_live_lines_visit(const TttBoard *board, TttMark mark, TttLiveLineVisitor *visit,
                          void *context);
