#include "fouls.h"

/** What X's patterns at a cell say, before any three is tested. */
typedef enum { ALLOWED, FORBIDDEN, TWO_THREES } Suspicion;

/** Tells whether a pattern may be an open three. Under renju it can still be a false one. */
static bool is_three(TttPattern pattern) {
    return pattern == TTT_PATTERN_OPEN_THREE || pattern == TTT_PATTERN_WIDE_THREE;
}

/** Tells whether X would make a five. */
static bool makes_five(const TttTables *tables, TttCellPatterns patterns) {
    return (ttt_tables_threats(tables, patterns, TTT_X) & TTT_MAKES_FIVE) != 0;
}

/** Judges a cell by its own patterns. */
static Suspicion suspicion_of(const TttTables *tables, TttCellPatterns patterns) {
    int fours = 0;
    int threes = 0;
    for (int direction = 0; direction < TTT_DIRECTION_COUNT; direction++) {
        const TttPattern pattern = ttt_cell_pattern(patterns, TTT_X, direction);
        fours += (pattern >= TTT_PATTERN_CLOSED_FOUR) + (pattern == TTT_PATTERN_FOUL);
        threes += is_three(pattern);
    }
    if (makes_five(tables, patterns) || (fours < 2 && threes < 2)) {
        return ALLOWED;
    }
    return fours >= 2 ? FORBIDDEN : TWO_THREES;
}

static bool is_forbidden(TttTracks *tracks, int cell, TttCellPatterns patterns, TttCellSet *zone);

/** Returns the cell just past the run of X through `cell`, if it is empty; or TTT_NO_CELL. */
static int gap_past(const TttTracks *tracks, int cell, int direction, int way) {
    const TttTrackIndex *at = &tracks->tables->indices[cell];
    const uint32_t *usable = tracks->usable[at->track[direction]];
    const uint32_t marks = usable[TTT_X] & ~usable[TTT_O];
    int place = at->place[direction];
    while (place >= 0 && (marks >> place & 1) != 0) {
        place += way;
    }
    const bool is_empty = place >= 0 && (usable[TTT_X] >> place & 1) != 0;
    return is_empty ? cell + (place - at->place[direction]) * tracks->tables->steps[direction]
                    : TTT_NO_CELL;
}

/** Tells whether the three through the X on `cell` can become a straight four by a legal move. */
static bool is_true_three(TttTracks *tracks, int cell, int direction, TttCellSet *zone) {
    for (int way = -1; way <= 1; way += 2) {
        const int gap = gap_past(tracks, cell, direction, way);
        const TttCellPatterns patterns = gap != TTT_NO_CELL ? ttt_tracks_patterns(tracks, gap) : 0;
        if (ttt_cell_pattern(patterns, TTT_X, direction) == TTT_PATTERN_OPEN_FOUR &&
            !is_forbidden(tracks, gap, patterns, zone) && !makes_five(tracks->tables, patterns)) {
            return true;
        }
    }
    return false;
}

/** Adds the empty cells that a cell's patterns depend on. */
static void add_surroundings(const TttTracks *tracks, int cell, TttCellSet *zone) {
    const TttTables *tables = tracks->tables;
    for (int i = 0; i < TTT_DIRECTION_COUNT; i++) {
        for (uint32_t gaps = ttt_tracks_gaps_around(tracks, cell, i); gaps != 0; gaps &= gaps - 1) {
            const int steps = __builtin_ctz(gaps) - tables->indices[cell].place[i];
            ttt_cell_set_add(tables, zone, cell + steps * tables->steps[i]);
        }
    }
}

/** Judges an empty cell, and adds all that the answer rests on to `zone`, unless that is NULL. */
static bool is_forbidden(TttTracks *tracks, int cell, TttCellPatterns patterns, TttCellSet *zone) {
    if (zone != NULL) {
        add_surroundings(tracks, cell, zone);
    }
    const Suspicion suspicion = suspicion_of(tracks->tables, patterns);
    if (suspicion != TWO_THREES) {
        return suspicion == FORBIDDEN;
    }
    int threes = 0;
    ttt_tracks_flip(tracks, cell, TTT_O);
    for (int direction = 0; direction < TTT_DIRECTION_COUNT && threes < 2; direction++) {
        threes += is_three(ttt_cell_pattern(patterns, TTT_X, direction)) &&
                  is_true_three(tracks, cell, direction, zone);
    }
    ttt_tracks_flip(tracks, cell, TTT_O);
    return threes >= 2;
}

bool ttt_fouls_forbid(TttTracks *tracks, int cell, TttCellPatterns patterns) {
    return is_forbidden(tracks, cell, patterns, NULL);
}

void ttt_fouls_add_influences(TttTracks *tracks, int cell, TttCellSet *zone) {
    // An O only weakens X's patterns, so it cannot forbid a cell that they allow. The search asks
    // about an extra X only for a cell that is forbidden.
    const TttCellPatterns patterns = ttt_tracks_patterns(tracks, cell);
    if (suspicion_of(tracks->tables, patterns) != ALLOWED) {
        is_forbidden(tracks, cell, patterns, zone);
    }
}
