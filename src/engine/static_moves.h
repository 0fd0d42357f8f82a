/* Scores moves by the lines that they build or block, with no search, and with noise if wanted. */
#pragma once

#include "ttt/core/board.h"
#include "ttt/core/random.h"

/** The mistakes that a casual player makes. All zeros overlooks nothing. */
typedef struct {
    int miss_percent;     /**< The chance of overlooking any one of the opponent's lines. */
    int diagonal_percent; /**< Added to it for a slanting line. */
    int stale_percent;    /**< Added to it for a line that the last move was not on. */
    int jitter_percent;   /**< The most by which a move's score is raised at random. */
} TttNoise;

/** Lists the `most` best-looking moves. A win comes first, and then a block that was noticed. */
TttCellList ttt_noisy_moves(const TttBoard *board, TttNoise noise, int most, TttRandom *random);

/** Lists moves by static score, overlooking nothing. A little jitter varies the order of equals. */
TttCellList ttt_static_moves(const TttBoard *board, int most, TttRandom *random);
