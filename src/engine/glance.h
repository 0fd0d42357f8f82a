/* How promising each move looks with no search at all, to a player who may overlook things. */
#pragma once

#include "ttt/core/board.h"
#include "ttt/core/random.h"

/** The ways in which a player's attention fails. All zeros overlooks nothing. */
typedef struct {
    int miss_percent;     /**< The chance of overlooking any one of the opponent's lines. */
    int diagonal_percent; /**< Added to it for a slanting line. */
    int stale_percent;    /**< Added to it for a line that the last move was not on. */
    int whim_percent;     /**< How much better than it is a move may happen to look. */
} TttEye;

/** Some empty cells, the most promising first. */
typedef struct {
    int count;
    int16_t cells[TTT_MAX_CELLS];
} TttShortlist;

/** Lists the `most` best-looking moves. A win comes first, and then a block that was noticed. */
TttShortlist ttt_glance(const TttBoard *board, TttEye eye, int most, TttRandom *random);

/** Lists moves as an eye that misses nothing would, with a little whim to vary its games. */
TttShortlist ttt_glance_sharply(const TttBoard *board, int most, TttRandom *random);
