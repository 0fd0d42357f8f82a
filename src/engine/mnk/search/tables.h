/* The geometry, Zobrist keys and pattern table for one set of rules. All threads share them. */
#pragma once

#include <limits.h>
#include <stdatomic.h>
#include <stddef.h>

#include "pattern.h"
#include "simd.h"

enum {
    TTT_MAX_TRACKS = 2 * TTT_MAX_SIDE + 2 * (2 * TTT_MAX_SIDE - 1),
    TTT_X_PATTERNS = 0x0F0F0F0F, /**< X's half of each pair in a TttCellPatterns. */
};

/** Where a cell lies on the tracks: the board's rows, columns and diagonals. */
typedef struct {
    uint8_t track[TTT_DIRECTION_COUNT];
    uint8_t place[TTT_DIRECTION_COUNT];
} TttTrackIndex;

/** X's pattern in the low TTT_PATTERN_BITS, and O's in the high. */
typedef uint8_t TttPatternPair;

/** A cell's TttPatternPair in each direction, a byte each. A taken cell has 0. */
typedef uint32_t TttCellPatterns;

/** A set of cells: a bit for each column of each row. */
typedef struct {
    uint32_t rows[TTT_MAX_SIDE];
} TttCellSet;

/** The tables. */
typedef struct {
    TttRules rules;
    bool has_fouls; /**< The game is renju, in which some moves are forbidden to X. */
    int cell_count;
    int reach; /**< How far along a track a mark changes the patterns. */
    int steps[TTT_DIRECTION_COUNT];
    TttTrackIndex indices[TTT_MAX_CELLS];
    uint64_t zobrist[TTT_PLAYER_COUNT][TTT_MAX_CELLS];
    uint64_t turn_key;
    uint64_t rules_key;
    /** One more than the pair for each neighbourhood met so far. NULL if there are too many. */
    atomic_uchar *pattern_table;
    uint8_t threats[1 << (TTT_DIRECTION_COUNT * TTT_PATTERN_BITS)];
} TttTables;

/** Makes the tables, with at most `memory` bytes for the patterns; or NULL. */
TttTables *ttt_tables_create(TttRules rules, size_t memory);

/** Frees the tables. NULL is allowed. */
void ttt_tables_destroy(TttTables *tables);

/** Works out the patterns at a place on a track, from the cells that each player can use. */
TttPatternPair ttt_tables_classify(const TttTables *tables, uint32_t for_x, uint32_t for_o,
                                   int place);

/** Returns a cell's column. */
static inline int ttt_tables_column(const TttTables *tables, int cell) {
    return tables->indices[cell].place[TTT_ACROSS];
}

/** Returns a cell's row. */
static inline int ttt_tables_row(const TttTables *tables, int cell) {
    return tables->indices[cell].place[TTT_DOWN];
}

/** Returns the patterns at a place on a track, from the table if there is one. */
TTT_KERNEL TttPatternPair ttt_tables_pair(const TttTables *tables, uint32_t for_x, uint32_t for_o,
                                          int place) {
    if (tables->pattern_table == NULL) {
        return ttt_tables_classify(tables, for_x, for_o, place);
    }
    const int span = 2 * tables->reach + 1;
    const uint32_t mask = (1U << span) - 1;
    const uint32_t near_x = for_x << tables->reach >> place & mask;
    const uint32_t near_o = for_o << tables->reach >> place & mask;
    atomic_uchar *slot = &tables->pattern_table[near_x | near_o << span];
    uint8_t entry = atomic_load_explicit(slot, memory_order_relaxed);
    if (entry == 0) {
        // Threads that meet here all write the same value.
        entry = (uint8_t)(ttt_tables_classify(tables, near_x, near_o, tables->reach) + 1);
        atomic_store_explicit(slot, entry, memory_order_relaxed);
    }
    return (TttPatternPair)(entry - 1);
}

/** Returns the TTT_MAKES flags of a player's patterns at a cell. */
TTT_KERNEL uint8_t ttt_tables_threats(const TttTables *tables, TttCellPatterns patterns,
                                      TttMark mark) {
    const uint32_t own = patterns >> (mark * TTT_PATTERN_BITS) & TTT_X_PATTERNS;
    // The shift packs the four patterns side by side.
    return tables->threats[(uint16_t)(own | own >> (3 * TTT_PATTERN_BITS))];
}

/** Returns the pair of patterns in one direction. */
static inline TttPatternPair ttt_cell_patterns_pair(TttCellPatterns patterns, int direction) {
    return (TttPatternPair)(patterns >> (direction * CHAR_BIT));
}

/** Returns one player's pattern in one direction. */
static inline TttPattern ttt_cell_pattern(TttCellPatterns patterns, TttMark mark, int direction) {
    const TttPatternPair pair = ttt_cell_patterns_pair(patterns, direction);
    return (TttPattern)(pair >> (mark * TTT_PATTERN_BITS) & TTT_PATTERN_MASK);
}

/** Adds a cell to a set. */
static inline void ttt_cell_set_add(const TttTables *tables, TttCellSet *set, int cell) {
    set->rows[ttt_tables_row(tables, cell)] |= 1U << ttt_tables_column(tables, cell);
}
