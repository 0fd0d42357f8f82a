/* The position as the search sees it: every empty cell knows what playing it would make.
 *
 * A move copies the top layer and revises the cells in line with it. Taking it back drops the
 * layer. */
#pragma once

#include <limits.h>

#include "atlas.h"

enum {
    TTT_MAX_PLY = 120,
    TTT_THREAT_BLOCK = 32, /**< Threats are scanned this many cells at a time. */
    TTT_PADDED_CELLS = (TTT_MAX_CELLS / TTT_THREAT_BLOCK + 1) * TTT_THREAT_BLOCK,
    TTT_MAX_CHANGES = TTT_DIRECTION_COUNT * TTT_MAX_SIDE,
};

/** A cell's TttShapePair in each direction, a byte each. A taken cell has 0. */
typedef uint32_t TttCellShapes;

/** A set of cells: a bit for each column of each row. */
typedef struct {
    uint32_t rows[TTT_MAX_SIDE];
} TttCellSet;

/** The position after one move of the search. */
typedef struct {
    uint8_t threats[TTT_PLAYER_COUNT][TTT_PADDED_CELLS]; /**< TTT_MAKES flags. */
    TttCellShapes shapes[TTT_MAX_CELLS];
    uint8_t any_threats[TTT_PLAYER_COUNT]; /**< The flags of all cells together. */
    int move;                              /**< The last move, or TTT_NO_CELL. */
    int earlier_move;                      /**< The one before it, or TTT_NO_CELL. */
    int change_count;
    int16_t changes[TTT_MAX_CHANGES]; /**< The cells whose shapes the move changed. */
} TttLayer;

/** A position, and the moves that a search has tried from it. */
typedef struct {
    const TttAtlas *atlas;
    TttMark turn;
    int ply;
    uint64_t key;
    TttCellSet near_start; /**< The cells near the marks that the search began with. */
    /** For each track, a bit for each cell that is empty or the player's. */
    uint32_t usable[TTT_MAX_TRACKS][TTT_PLAYER_COUNT];
    TttLayer layers[TTT_MAX_PLY + 1];
} TttField;

/** Sets the field to a board that has the atlas's rules. */
void ttt_field_load(TttField *field, const TttAtlas *atlas, const TttBoard *board);

/** Plays an empty cell. The ply must be less than TTT_MAX_PLY. */
void ttt_field_play(TttField *field, int cell);

/** Takes the last move back. */
void ttt_field_undo(TttField *field);

/** Gives the turn to the other player. A second pass takes it back. */
void ttt_field_pass(TttField *field);

/** Returns the empty cells. */
TttCellSet ttt_field_empty_cells(const TttField *field);

/** Returns the empty cells near a mark, or near the centre if there is no mark. */
TttCellSet ttt_field_near_cells(const TttField *field);

/** Returns the shapes that a cell has on the empty board. */
TttCellShapes ttt_field_blank_shapes(const TttField *field, int cell);

/** Returns the layer of the present position. */
static inline const TttLayer *ttt_field_top(const TttField *field) {
    return &field->layers[field->ply];
}

/** Returns the player who is not to move. */
static inline TttMark ttt_field_waiting(const TttField *field) {
    return (TttMark)(field->turn ^ 1);
}

/** Tells whether a player has a cell with any of these TTT_MAKES flags. */
static inline bool ttt_field_can_make(const TttField *field, TttMark mark, unsigned flags) {
    return (ttt_field_top(field)->any_threats[mark] & flags) != 0;
}

/** Returns the pair of shapes in one direction. */
static inline TttShapePair ttt_cell_shapes_pair(TttCellShapes shapes, int direction) {
    return (TttShapePair)(shapes >> (direction * CHAR_BIT));
}

/** Returns a bit for each empty place of a track. */
static inline uint32_t ttt_field_gaps(const TttField *field, int track) {
    return field->usable[track][TTT_X] & field->usable[track][TTT_O];
}

/** Returns a bit for each empty place within reach of a cell, on its track in one direction. */
static inline uint32_t ttt_field_gaps_around(const TttField *field, int cell, int direction) {
    const TttSite *site = &field->atlas->sites[cell];
    const int reach = field->atlas->reach;
    const uint64_t span = (UINT64_C(2) << (2 * reach)) - 1;
    const int shift = site->place[direction] - reach;
    const uint64_t around = shift >= 0 ? span << shift : span >> -shift;
    return ttt_field_gaps(field, site->track[direction]) & (uint32_t)around;
}
