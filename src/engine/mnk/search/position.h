/* The search position: for every empty cell, the patterns that a mark there would make.
 *
 * Moves are copy-make: a move copies its ply's state, and updates the cells in line with it.
 * Renju's fouls are found from the patterns. That is core/renju.h's test made fast enough to run
 * at every node, and the tests hold the two to the same answers. */
#pragma once

#include <string.h>

#include "tables.h"

enum {
    TTT_MAX_PLY = 120,
    TTT_RENJU_CELLS = 15 * 15,
    TTT_THREAT_BLOCK = 32, /**< Threats are scanned this many cells at a time. */
    TTT_PADDED_CELLS = (TTT_MAX_CELLS / TTT_THREAT_BLOCK + 1) * TTT_THREAT_BLOCK,
    TTT_MAX_CHANGES = TTT_DIRECTION_COUNT * TTT_MAX_SIDE,
};

/** The marks as bitboards, one for each track: each row, column and diagonal of the board. */
typedef struct {
    const TttTables *tables;
    /** For each track, a bit for each cell that is empty or the player's. */
    uint32_t usable[TTT_MAX_TRACKS][TTT_PLAYER_COUNT];
} TttTracks;

/** Returns a bit for each empty place of a track. The first tracks are the rows. */
static inline uint32_t ttt_tracks_gaps(const TttTracks *tracks, int track) {
    return tracks->usable[track][TTT_X] & tracks->usable[track][TTT_O];
}

/** Returns a bit for each empty place within reach of a cell, on its track in one direction. */
static inline uint32_t ttt_tracks_gaps_around(const TttTracks *tracks, int cell, int direction) {
    const TttTrackIndex *at = &tracks->tables->indices[cell];
    const int reach = tracks->tables->reach;
    const uint64_t span = (UINT64_C(2) << (2 * reach)) - 1;
    const int shift = at->place[direction] - reach;
    const uint64_t around = shift >= 0 ? span << shift : span >> -shift;
    return ttt_tracks_gaps(tracks, at->track[direction]) & (uint32_t)around;
}

/** What renju adds to a position. In other games it is not kept up. */
typedef struct {
    /** The cells that would give X two fours or threes, or an overline. Only they can be fouls. */
    int suspect_count;
    /** X has so few moves left that it might run out of them, and tie, during a forced sequence. */
    bool is_cramped;
    int count;
    uint8_t forbidden[TTT_RENJU_CELLS]; /**< These have no TTT_MAKES flag above TTT_MAKES_THREE. */
} TttFouls;

/** The position after one move of the search. */
typedef struct {
    uint8_t threats[TTT_PLAYER_COUNT][TTT_PADDED_CELLS]; /**< TTT_MAKES flags. */
    TttCellPatterns patterns[TTT_MAX_CELLS];
    uint8_t any_threats[TTT_PLAYER_COUNT]; /**< The flags of all cells together. */
    int move;                              /**< The last move, or TTT_NO_CELL. */
    int earlier_move;                      /**< The one before it, or TTT_NO_CELL. */
    int change_count;
    int16_t changes[TTT_MAX_CHANGES]; /**< The cells whose patterns the move changed. */
    TttFouls fouls;
} TttPlyState;

/** A position, and the moves that a search has tried from it. */
typedef struct {
    const TttTables *tables;
    TttMark turn;
    int ply;
    uint64_t key;          /**< The Zobrist hash. */
    TttCellSet near_start; /**< The cells near the marks that the search began with. */
    int first_free_count;  /**< The empty cells that it began with. */
    TttTracks tracks;
    TttPlyState states[TTT_MAX_PLY + 1];
} TttSearchPosition;

/** Sets the position to a board, whose rules must be those of the tables. */
void ttt_pos_load(TttSearchPosition *pos, const TttTables *tables, const TttBoard *board);

/** Plays a legal move. The ply must be less than TTT_MAX_PLY. */
void ttt_pos_make_move(TttSearchPosition *pos, int cell);

/** Takes the last move back. */
void ttt_pos_unmake_move(TttSearchPosition *pos);

/** Gives the turn to the opponent. A second null move takes it back. */
void ttt_pos_null_move(TttSearchPosition *pos);

/** Returns the first cell where a player makes one of some TTT_MAKES flags, or TTT_NO_CELL. */
int ttt_pos_first_threat(const TttSearchPosition *pos, TttMark mark, unsigned flags);

/** Returns the next such cell after `cell`, or TTT_NO_CELL. */
int ttt_pos_next_threat(const TttSearchPosition *pos, TttMark mark, unsigned flags, int cell);

/** Returns the empty cells. */
TttCellSet ttt_pos_empty_cells(const TttSearchPosition *pos);

/** Returns the empty cells near a mark, or near the centre if there is no mark. */
TttCellSet ttt_pos_near_cells(const TttSearchPosition *pos);

/** Lists a set of empty cells, but for those that are forbidden to the mover. */
void ttt_pos_list_legal(const TttSearchPosition *pos, TttCellSet set, TttCellList *list);

/** Adds every empty cell where one more mark might change whether renju's X may play `cell`. */
void ttt_pos_add_foul_influences(TttSearchPosition *pos, int cell, TttCellSet *zone);

/**
 * Returns the patterns that a cell has on the empty board. A line shorter than five counts as five
 * here: its empty board is full of twos, which the network has learnt to see as gains.
 */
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
    const uint32_t gaps = ttt_tracks_gaps(&pos->tracks, ttt_tables_row(pos->tables, cell));
    return (gaps >> ttt_tables_column(pos->tables, cell) & 1) != 0;
}

/** Tells whether an empty cell is forbidden to the mover. */
static inline bool ttt_pos_is_forbidden(const TttSearchPosition *pos, int cell) {
    const TttFouls *fouls = &ttt_pos_state(pos)->fouls;
    return pos->tables->has_fouls && pos->turn == TTT_X &&
           memchr(fouls->forbidden, cell, (size_t)fouls->count) != NULL;
}

/** Tells whether renju's X may run out of moves, so that only a five is sure to win. */
static inline bool ttt_pos_is_cramped(const TttSearchPosition *pos) {
    return pos->tables->has_fouls && ttt_pos_state(pos)->fouls.is_cramped;
}
