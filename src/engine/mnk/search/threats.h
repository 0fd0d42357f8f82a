/* The threats in a position: what they decide at once, and which replies they leave. */
#pragma once

#include "position.h"

/** Adds the cells where a player would make any of these TTT_MAKES flags to a set. */
void ttt_threats_add(const TttSearchPosition *pos, TttMark mark, unsigned flags, TttCellSet *set);

/** Adds the cells on which a player's double four at `cell` depends, itself among them. */
void ttt_threats_add_spoilers(TttSearchPosition *pos, TttMark mark, int cell, TttCellSet *set);

/**
 * Returns the only moves that need not lose in four plies, when the opponent could make a
 * double four: those that may spoil every one, and the mover's own fours.
 */
TttCellSet ttt_threats_defences(TttSearchPosition *pos);

/** A forced win or loss, by its distance. */
typedef struct {
    int plies; /**< The mover wins within this many; or loses, if negative. 0 if nothing is sure. */
    int move;  /**< The move that wins, or the block that is forced; else TTT_NO_CELL. */
} TttMate;

enum {
    TTT_PLIES_BY_FIVE = 1,
    TTT_PLIES_BY_DOUBLE_FOUR = 3,
    TTT_PLIES_BY_FORK = 5,
};

/** Returns the win, loss or forced block that the threats decide without a search. */
TttMate ttt_threats_static_mate(const TttSearchPosition *pos);
