/* What the search keeps in its transposition table, and for how long. */
#pragma once

#include "../../shared_table.h"
#include "score.h"

/** A bucket fills one cache line. */
static const TttTableShape TTT_TT_SHAPE = {.bucket_slots = 4, .fewest_slots = 4096};

/** Returns the entry of a position at `ply`; with TTT_BOUND_NONE and no move, if there is none. */
TttTableEntry ttt_tt_probe(const TttSharedTable *tt, uint64_t key, int ply);

/** Stores the entry of a position at `ply`. A heuristic score never replaces its proof. */
void ttt_tt_store(TttSharedTable *tt, uint64_t key, int ply, TttTableEntry entry);

/** Tells whether an entry proves a win. */
static inline bool ttt_entry_wins(TttTableEntry entry) {
    return ttt_score_wins(entry.score) && (entry.bound & TTT_BOUND_LOWER) != 0;
}

/** Tells whether an entry proves a loss. */
static inline bool ttt_entry_loses(TttTableEntry entry) {
    return ttt_score_loses(entry.score) && (entry.bound & TTT_BOUND_UPPER) != 0;
}
