/* The marks as bitboards, one for each track: each row, column and diagonal of the board. */
#pragma once

#include "tables.h"

/** The marks on a board. */
typedef struct {
    const TttTables *tables;
    /** For each track, a bit for each cell that is empty or the player's. */
    uint32_t usable[TTT_MAX_TRACKS][TTT_PLAYER_COUNT];
} TttTracks;

/** Flips whether a player can use a cell. Taking it from one puts the other's mark on it. */
static inline void ttt_tracks_flip(TttTracks *tracks, int cell, TttMark mark) {
    const TttTrackIndex at = tracks->tables->indices[cell];
    for (int i = 0; i < TTT_DIRECTION_COUNT; i++) {
        tracks->usable[at.track[i]][mark] ^= 1U << at.place[i];
    }
}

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

/** Works out an empty cell's patterns. */
static inline TttCellPatterns ttt_tracks_patterns(const TttTracks *tracks, int cell) {
    const TttTrackIndex at = tracks->tables->indices[cell];
    TttCellPatterns patterns = 0;
    for (int i = 0; i < TTT_DIRECTION_COUNT; i++) {
        const uint32_t *usable = tracks->usable[at.track[i]];
        const TttCellPatterns pair =
            ttt_tables_pair(tracks->tables, usable[TTT_X], usable[TTT_O], at.place[i]);
        patterns |= pair << (i * CHAR_BIT);
    }
    return patterns;
}
