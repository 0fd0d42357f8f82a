/* The search position: for every empty cell, the patterns that a mark there would make.
 *
 * Moves are copy-make: a move copies its ply's state, and updates the cells in line with it. */
#pragma once

#include <limits.h>

#include "tables.h"

enum {
    TTT_MAX_PLY = 120,
    TTT_THREAT_BLOCK = 32, /**< Threats are scanned this many cells at a time. */
    TTT_PADDED_CELLS = (TTT_MAX_CELLS / TTT_THREAT_BLOCK + 1) * TTT_THREAT_BLOCK,
    TTT_MAX_CHANGES = TTT_DIRECTION_COUNT * TTT_MAX_SIDE,
};

/** A cell's TttPatternPair in each direction, a byte each. A taken cell has 0. */
typedef uint32_t TttCellPatterns;

/** A set of cells: a bit for each column of each row. */
typedef struct {
    uint32_t rows[TTT_MAX_SIDE];
} TttCellSet;

/** The position after one move of the search. */
typedef struct {
    uint8_t threats[TTT_PLAYER_COUNT][TTT_PADDED_CELLS]; /**< TTT_MAKES flags. */
    TttCellPatterns patterns[TTT_MAX_CELLS];
    uint8_t any_threats[TTT_PLAYER_COUNT]; /**< The flags of all cells together. */
    int move;                              /**< The last move, or TTT_NO_CELL. */
    int earlier_move;                      /**< The one before it, or TTT_NO_CELL. */
    int change_count;
    int16_t changes[TTT_MAX_CHANGES]; /**< The cells whose patterns the move changed. */
} TttPlyState;

/** A position, and the moves that a search has tried from it. */
typedef struct {
    const TttTables *tables;
    TttMark turn;
    int ply;
    uint64_t key;          /**< The Zobrist hash. */
    TttCellSet near_start; /**< The cells near the marks that the search began with. */
    /** For each track, a bit for each cell that is empty or the player's. */
    uint32_t usable[TTT_MAX_TRACKS][TTT_PLAYER_COUNT];
    TttPlyState states[TTT_MAX_PLY + 1];
} TttSearchPosition;

/** Sets the position to a board, whose rules must be those of the tables. */
void ttt_pos_load(TttSearchPosition *pos, const TttTables *tables, const TttBoard *board);

/** Plays an empty cell. The ply must be less than TTT_MAX_PLY. */
void ttt_pos_make_move(TttSearchPosition *pos, int cell);

/** Takes the last move back. */
void ttt_pos_unmake_move(TttSearchPosition *pos);

/** Gives the turn to the opponent. A second null move takes it back. */
void ttt_pos_null_move(TttSearchPosition *pos);

/** Returns the empty cells. */
TttCellSet ttt_pos_empty_cells(const TttSearchPosition *pos);

/** Returns the empty cells near a mark, or near the centre if there is no mark. */
TttCellSet ttt_pos_near_cells(const TttSearchPosition *pos);

/** Returns the patterns that a cell has on the empty board. */
TttCellPatterns ttt_pos_blank_patterns(const TttSearchPosition *pos, int cell);

/** Returns the state of the present position. */
static inline const TttPlyState *ttt_pos_state(const TttSearchPosition *pos) {
    return &pos->states[pos->ply];
}

/** Returns the player who is not to move. */
static inline TttMark ttt_pos_opponent(const TttSearchPosition *pos) {
    return (TttMark)(pos->turn ^ 1);
}

/** Tells whether a player has a cell with any of these TTT_MAKES flags. */
static inline bool ttt_pos_can_make(const TttSearchPosition *pos, TttMark mark, unsigned flags) {
    return (ttt_pos_state(pos)->any_threats[mark] & flags) != 0;
}

/** Tells whether either player could make a five. */
static inline bool ttt_pos_has_five(const TttSearchPosition *pos) {
    return ttt_pos_can_make(pos, TTT_X, TTT_MAKES_FIVE) ||
           ttt_pos_can_make(pos, TTT_O, TTT_MAKES_FIVE);
}

/** Tells whether a cell is empty. */
static inline bool ttt_pos_is_empty(const TttSearchPosition *pos, int cell) {
    const uint32_t *row = pos->usable[ttt_tables_row(pos->tables, cell)];
    return ((row[TTT_X] & row[TTT_O]) >> ttt_tables_column(pos->tables, cell) & 1) != 0;
}

/** Returns the pair of patterns in one direction. */
static inline TttPatternPair ttt_cell_patterns_pair(TttCellPatterns patterns, int direction) {
    return (TttPatternPair)(patterns >> (direction * CHAR_BIT));
}

/** Returns a bit for each empty place of a track. */
static inline uint32_t ttt_pos_gaps(const TttSearchPosition *pos, int track) {
    return pos->usable[track][TTT_X] & pos->usable[track][TTT_O];
}

/** Returns a bit for each empty place within reach of a cell, on its track in one direction. */
static inline uint32_t ttt_pos_gaps_around(const TttSearchPosition *pos, int cell, int direction) {
    const TttTrackIndex *at = &pos->tables->indices[cell];
    const int reach = pos->tables->reach;
    const uint64_t span = (UINT64_C(2) << (2 * reach)) - 1;
    const int shift = at->place[direction] - reach;
    const uint64_t around = shift >= 0 ? span << shift : span >> -shift;
    return ttt_pos_gaps(pos, at->track[direction]) & (uint32_t)around;
}
