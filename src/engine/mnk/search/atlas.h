/* What is the same in every position under one set of rules. All threads share it. */
#pragma once

#include <stdatomic.h>
#include <stddef.h>

#include "shape.h"

enum { TTT_MAX_TRACKS = 2 * TTT_MAX_SIDE + 2 * (2 * TTT_MAX_SIDE - 1) };

/** Where a cell lies on the tracks: the board's rows, columns and diagonals. */
typedef struct {
    uint8_t track[TTT_DIRECTION_COUNT];
    uint8_t place[TTT_DIRECTION_COUNT];
} TttSite;

/** X's shape in the low TTT_SHAPE_BITS, and O's in the high. */
typedef uint8_t TttShapePair;

/** The board's geometry, and the pattern tables. */
typedef struct {
    TttRules rules;
    int cell_count;
    int reach; /**< How far along a track a mark changes the shapes. */
    int steps[TTT_DIRECTION_COUNT];
    TttSite sites[TTT_MAX_CELLS];
    uint64_t keys[TTT_PLAYER_COUNT][TTT_MAX_CELLS];
    uint64_t turn_key;
    uint64_t rules_key;
    /** One more than the pair for each neighbourhood met so far. NULL if there are too many. */
    atomic_uchar *known_pairs;
    uint8_t threats[1 << (TTT_DIRECTION_COUNT * TTT_SHAPE_BITS)];
} TttAtlas;

/** Makes an atlas whose table of shapes takes at most `memory` bytes; or NULL. */
TttAtlas *ttt_atlas_create(TttRules rules, size_t memory);

/** Frees an atlas. NULL is allowed. */
void ttt_atlas_destroy(TttAtlas *atlas);

/** Works out the shapes at a place on a track, from the cells that each player can use. */
TttShapePair ttt_atlas_classify(const TttAtlas *atlas, uint32_t for_x, uint32_t for_o, int place);

/** Returns a cell's column. */
static inline int ttt_atlas_column(const TttAtlas *atlas, int cell) {
    return atlas->sites[cell].place[TTT_ACROSS];
}

/** Returns a cell's row. */
static inline int ttt_atlas_row(const TttAtlas *atlas, int cell) {
    return atlas->sites[cell].place[TTT_DOWN];
}
