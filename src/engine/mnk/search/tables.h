/* The geometry, Zobrist keys and pattern table for one set of rules. All threads share them. */
#pragma once

#include <stdatomic.h>
#include <stddef.h>

#include "pattern.h"

enum { TTT_MAX_TRACKS = 2 * TTT_MAX_SIDE + 2 * (2 * TTT_MAX_SIDE - 1) };

/** Where a cell lies on the tracks: the board's rows, columns and diagonals. */
typedef struct {
    uint8_t track[TTT_DIRECTION_COUNT];
    uint8_t place[TTT_DIRECTION_COUNT];
} TttTrackIndex;

/** X's pattern in the low TTT_PATTERN_BITS, and O's in the high. */
typedef uint8_t TttPatternPair;

/** The tables. */
typedef struct {
    TttRules rules;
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
