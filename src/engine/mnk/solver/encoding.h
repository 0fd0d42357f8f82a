/* Encodes a board as a solver position, with a bit for each cell that still matters. */
#pragma once

#include "../symmetry.h"
#include "position.h"

/** The cell at each bit index, and where the board's mirrors take each bit index. */
typedef struct {
    int16_t cell_at[TTT_BITS];
    uint8_t mirrored[TTT_MIRROR_COUNT][TTT_BITS];
} TttEncoding;

/**
 * Poses the question whether `attacker` wins within `moves` of their own. Returns false if too
 * many cells or lines still matter.
 */
bool ttt_encoding_encode(TttEncoding *encoding, const TttBoard *board, TttMark attacker, int moves,
                         TttSolverPosition *pos);

/** Returns the mirrors among `symmetries` that leave a bit index where it is. */
unsigned ttt_encoding_fixing(const TttEncoding *encoding, unsigned symmetries, int bit);

/** Returns the bit indices to which the mirrors in `symmetries` take a bit index. */
TttBitboard ttt_encoding_images(const TttEncoding *encoding, unsigned symmetries, int bit);
