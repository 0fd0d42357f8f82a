/* The geometry, Zobrist keys and pattern table for one set of rules. All threads share them. */
#pragma once

#include <limits.h>

#include "../../simd.h"
#include "pattern.h"

enum {
    TTT_MAX_TRACKS = 2 * TTT_MAX_SIDE + 2 * (2 * TTT_MAX_SIDE - 1),
    TTT_OFFSET_STRIDE = 2 * TTT_MAX_SIDE,
    TTT_LONGEST_TABLED_REACH = 5,
    TTT_NEIGHBOURHOODS = 59049,  /**< Three to the power of twice that. */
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
    int track_count;
    int reach; /**< How far along a track a mark changes the patterns. */
    int steps[TTT_DIRECTION_COUNT];
    TttTrackIndex indices[TTT_MAX_CELLS];
    /** Row times TTT_OFFSET_STRIDE, plus column: a difference of two tells both apart. */
    int16_t offsets[TTT_MAX_CELLS];
    uint64_t zobrist[TTT_PLAYER_COUNT][TTT_MAX_CELLS];
    uint64_t turn_key;
    uint64_t rules_key;
    /** The bits of the cells around a place, read as a number in base three. */
    uint16_t ternary[2 << (2 * TTT_LONGEST_TABLED_REACH)];
    /** A player's pattern, by a digit for each cell around: 0 blocked, 1 empty, 2 its own. */
    uint8_t patterns[TTT_PLAYER_COUNT][TTT_NEIGHBOURHOODS];
    uint8_t threats[1 << (TTT_DIRECTION_COUNT * TTT_PATTERN_BITS)];
} TttTables;

/** Makes the tables, which `free` releases; or NULL. */
TttTables *ttt_tables_create(TttRules rules);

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

/** Returns the patterns at an empty place on a track. `reach` is the tables', perhaps a constant.
 */
TTT_KERNEL TttPatternPair ttt_tables_pair(const TttTables *tables, int reach, uint32_t for_x,
                                          uint32_t for_o, int place) {
    if (reach > TTT_LONGEST_TABLED_REACH) {
        return ttt_tables_classify(tables, for_x, for_o, place);
    }
    const uint32_t mask = (2U << (2 * reach)) - 1;
    const uint32_t near_x = for_x << reach >> place & mask;
    const uint32_t near_o = for_o << reach >> place & mask;
    const uint16_t *ternary = tables->ternary;
    const int of_x = tables->patterns[TTT_X][ternary[near_x] + ternary[near_x & ~near_o]];
    const int of_o = tables->patterns[TTT_O][ternary[near_o] + ternary[near_o & ~near_x]];
    return (TttPatternPair)(of_x | of_o << TTT_PATTERN_BITS);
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
static inline TttLinePattern ttt_cell_pattern(TttCellPatterns patterns, TttMark mark,
                                              int direction) {
    const TttPatternPair pair = ttt_cell_patterns_pair(patterns, direction);
    return (TttLinePattern)(pair >> (mark * TTT_PATTERN_BITS) & TTT_PATTERN_MASK);
}

/** Adds a cell to a set. */
static inline void ttt_cell_set_add(const TttTables *tables, TttCellSet *set, int cell) {
    set->rows[ttt_tables_row(tables, cell)] |= 1U << ttt_tables_column(tables, cell);
}
