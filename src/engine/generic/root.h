/* The moves of the position in question, each with what has been proven and guessed of it. */
#pragma once

#include "game.h"
#include "ttt/core/random.h"

/** One move. Its range and its value are for the side that makes it. */
typedef struct {
    int cell;
    TttScoreRange range;
    int value;     /**< What the last alpha-beta search said, */
    bool is_rated; /**< if one has. */
} TttRootMove;

/** The moves, the most promising first. */
typedef struct {
    TttGeneric *search;
    int count;
    int depth; /**< The plies that iterative deepening has completed. */
    TttRootMove moves[TTT_MAX_CELLS];
} TttRoot;

/** Lists the `allowed` moves, or all if that is NULL. `random` orders equal ones, unless NULL. */
void ttt_root_init(TttRoot *root, TttGeneric *search, const bool *allowed, TttRandom *random);

/** Returns what is known of the search's position without search, the opening book included. */
TttScoreRange ttt_root_known_range(TttGeneric *search);

/** Returns the range of the best move. */
TttScoreRange ttt_root_range(const TttRoot *root);

/** Narrows a move's range, and rounds it to scores that can occur. */
void ttt_root_narrow(const TttRoot *root, TttRootMove *move, TttScoreRange range);

/** Makes a move the first, and keeps the order of the rest. */
void ttt_root_promote(TttRoot *root, int index);

/** Tells whether a range says which of win, draw and loss it is. */
bool ttt_range_is_decided(TttScoreRange range);

/** Returns the verdict for a range, or for an alpha-beta value if the range leaves it open. */
TttVerdict ttt_root_verdict(const TttRoot *root, TttScoreRange range, int value);
