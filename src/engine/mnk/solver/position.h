/* The solver's position: each side's winning sets, and the question whether the attacker wins. */
#pragma once

#include "../../symmetry.h"
#include "bitboard.h"

enum {
    TTT_MAX_WINNING_SETS = 192,
    TTT_ANY_LENGTH = TTT_BITS, /**< More moves than any position has room for. */
};

/** The attacker needs a win. The defender is content with a draw. */
typedef enum { TTT_ATTACKER, TTT_DEFENDER } TttSolverSide;

/** A line that a player could still complete. */
typedef struct {
    TttBitboard need;  /**< Its empty cells. */
    TttBitboard spoil; /**< Under the exact rule: where its owner's mark would make it too long. */
    int size;          /**< The number of cells in `need`. */
} TttWinningSet;

/** One player's winning sets. */
typedef struct {
    int count;
    TttWinningSet of[TTT_MAX_WINNING_SETS];
} TttWinningSets;

/** All that matters of a position. Where the marks stand does not. */
typedef struct {
    TttSolverSide turn;
    int moves_left; /**< How many moves the attacker may take, or TTT_ANY_LENGTH. */
    TttBitboard empty;
    bool can_spoil; /**< Some winning set can be spoiled, so an extra mark may hurt its owner. */
    unsigned symmetries; /**< A bit for each of the encoding's mirrors that leaves it as it is. */
    TttWinningSets sets[2];
} TttSolverPosition;

/** Returns the other side. */
static inline TttSolverSide ttt_solver_side_other(TttSolverSide side) {
    return side == TTT_ATTACKER ? TTT_DEFENDER : TTT_ATTACKER;
}

/** Tells whether the defender can do nothing but block, and no mark can hurt its owner. */
static inline bool ttt_solver_pos_is_relaxed(const TttSolverPosition *pos) {
    return pos->sets[TTT_DEFENDER].count == 0 && !pos->can_spoil;
}

/** Drops the winning sets that cannot matter from a position that has just been filled in. */
void ttt_solver_pos_reduce(TttSolverPosition *pos);

/** Makes `next` the position after a move that does not win. It keeps no symmetries. */
void ttt_solver_pos_play(const TttSolverPosition *pos, int bit, TttSolverPosition *next);

/** Makes the Maker–Breaker relaxation of a position, in which the defender can only block. */
void ttt_solver_pos_relax(const TttSolverPosition *pos, TttSolverPosition *relaxed);

/** Returns a hash of everything but the moves left. */
uint64_t ttt_solver_pos_key(const TttSolverPosition *pos);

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
