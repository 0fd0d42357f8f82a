#include "position.h"

#include <assert.h>
#include <string.h>

enum {
    NEAR_REACH = 3,
    USUAL_LINE = 5,
    USUAL_REACH = USUAL_LINE - 1,

    /** One X can forbid at most the 40 cells in line with it, and a static mate fills 4 more. */
    CRAMPED_MOVES = 44,
    SUSPECT_FLAGS = TTT_MAKES_FORK | TTT_MAKES_DOUBLE_FOUR,
};

/** The cells that count as near a mark in the middle: two steps any way, or three in a line. */
static const uint32_t NEAR_ROWS[2 * NEAR_REACH + 1] = {0x49, 0x3E, 0x3E, 0x7F, 0x3E, 0x3E, 0x49};

/** Multiplying a byte by this repeats it through a word. */
static const uint64_t EVERY_BYTE = UINT64_MAX / UINT8_MAX;

/** Reads the flags of eight cells, the first in the lowest byte. */
static inline uint64_t read_eight(const uint8_t *threats) {
    uint64_t word = 0;
    memcpy(&word, threats, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

int ttt_pos_first_threat(const TttSearchPosition *pos, TttMark mark, unsigned flags) {
    return ttt_pos_can_make(pos, mark, flags) ? ttt_pos_next_threat(pos, mark, flags, -1)
                                              : TTT_NO_CELL;
}

int ttt_pos_next_threat(const TttSearchPosition *pos, TttMark mark, unsigned flags, int cell) {
    const uint8_t *threats = ttt_pos_state(pos)->threats[mark];
    const int width = sizeof(uint64_t);
    const int skipped = (cell + 1) % width;
    const uint64_t wanted = flags * EVERY_BYTE;
    uint64_t mask = wanted << (skipped * CHAR_BIT);
    for (int first = cell + 1 - skipped; first < pos->tables->cell_count; first += width) {
        const uint64_t found = read_eight(&threats[first]) & mask;
        if (found != 0) {
            return first + __builtin_ctzll(found) / CHAR_BIT;
        }
        mask = wanted;
    }
    return TTT_NO_CELL;
}

/** Adds the cells near `cell` to a set. Some may lie past the board's right edge. */
static void add_near(const TttTables *tables, TttCellSet *set, int cell) {
    for (int i = 0; i <= 2 * NEAR_REACH; i++) {
        const int row = ttt_tables_row(tables, cell) + i - NEAR_REACH;
        if (row >= 0 && row < tables->rules.height) {
            set->rows[row] |= NEAR_ROWS[i] << ttt_tables_column(tables, cell) >> NEAR_REACH;
        }
    }
}

/** Sets a cell's patterns, and the threats that follow from them. */
TTT_KERNEL void set_patterns(const TttTables *tables, TttPlyState *state, int cell,
                             TttCellPatterns patterns) {
    state->patterns[cell] = patterns;
    state->threats[TTT_X][cell] = ttt_tables_threats(tables, patterns, TTT_X);
    state->threats[TTT_O][cell] = ttt_tables_threats(tables, patterns, TTT_O);
}

/** Returns the number of cells, rounded up to whole blocks. */
static inline int padded_count(const TttTables *tables) {
    return (tables->cell_count + TTT_THREAT_BLOCK - 1) & -TTT_THREAT_BLOCK;
}

/** Gathers the flags of all cells. */
TTT_KERNEL void gather_threats(const TttTables *tables, TttPlyState *state) {
    const int count = padded_count(tables);
    uint8_t of_x = 0;
    uint8_t of_o = 0;
    for (int cell = 0; cell < count; cell++) {
        of_x |= state->threats[TTT_X][cell];
        of_o |= state->threats[TTT_O][cell];
    }
    state->any_threats[TTT_X] = of_x;
    state->any_threats[TTT_O] = of_o;
}

/** Flips whether a player can use a cell. Taking it from one puts the other's mark on it. */
static inline void flip(TttTracks *tracks, int cell, TttMark mark) {
    const TttTrackIndex at = tracks->tables->indices[cell];
    for (int i = 0; i < TTT_DIRECTION_COUNT; i++) {
        tracks->usable[at.track[i]][mark] ^= 1U << at.place[i];
    }
}

/** Works out an empty cell's patterns. */
static inline TttCellPatterns patterns_at(const TttTracks *tracks, int cell) {
    const TttTrackIndex at = tracks->tables->indices[cell];
    TttCellPatterns patterns = 0;
    for (int i = 0; i < TTT_DIRECTION_COUNT; i++) {
        const uint32_t *usable = tracks->usable[at.track[i]];
        const TttCellPatterns pair = ttt_tables_pair(tracks->tables, tracks->tables->reach,
                                                     usable[TTT_X], usable[TTT_O], at.place[i]);
        patterns |= pair << (i * CHAR_BIT);
    }
    return patterns;
}

/** What X's patterns at a cell say, before any three is tested. */
typedef enum { ALLOWED, FORBIDDEN, TWO_THREES } Suspicion;

/** Tells whether a pattern may be an open three. Under renju it can still be a false one. */
static bool is_three(TttLinePattern pattern) {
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
        const TttLinePattern pattern = ttt_cell_pattern(patterns, TTT_X, direction);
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
        const TttCellPatterns patterns = gap != TTT_NO_CELL ? patterns_at(tracks, gap) : 0;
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
    flip(tracks, cell, TTT_O);
    for (int direction = 0; direction < TTT_DIRECTION_COUNT && threes < 2; direction++) {
        threes += is_three(ttt_cell_pattern(patterns, TTT_X, direction)) &&
                  is_true_three(tracks, cell, direction, zone);
    }
    flip(tracks, cell, TTT_O);
    return threes >= 2;
}

void ttt_pos_add_foul_influences(TttSearchPosition *pos, int cell, TttCellSet *zone) {
    TttTracks *tracks = &pos->tracks;
    // An O only weakens X's patterns, so it cannot forbid a cell that they allow. The search asks
    // about an extra X only for a cell that is forbidden.
    const TttCellPatterns patterns = patterns_at(tracks, cell);
    if (suspicion_of(tracks->tables, patterns) != ALLOWED) {
        is_forbidden(tracks, cell, patterns, zone);
    }
}

/** Finds X's forbidden cells, and takes their threats away, so that all that are left are legal. */
static void find_fouls(TttSearchPosition *pos, TttPlyState *state) {
    TttFouls *fouls = &state->fouls;
    fouls->suspect_count = 0;
    fouls->count = 0;
    for (int cell = ttt_pos_first_threat(pos, TTT_X, SUSPECT_FLAGS); cell != TTT_NO_CELL;
         cell = ttt_pos_next_threat(pos, TTT_X, SUSPECT_FLAGS, cell)) {
        fouls->suspect_count++;
        if (is_forbidden(&pos->tracks, cell, state->patterns[cell], NULL)) {
            fouls->forbidden[fouls->count++] = (uint8_t)cell;
            state->threats[TTT_X][cell] &= TTT_MAKES_ANYTHING | TTT_MAKES_THREE;
        }
    }
    if (fouls->count > 0) {
        gather_threats(pos->tables, state);
    }
    const int free_count = pos->first_free_count - pos->ply;
    fouls->is_cramped = free_count - fouls->suspect_count <= CRAMPED_MOVES;
    if (pos->turn == TTT_X && fouls->count == free_count) {
        // X has no legal move: the game is a tie, whatever O could make.
        memset(state->any_threats, 0, sizeof state->any_threats);
    }
}

/** Finds the fouls after a move. All are judged anew, since distant cells can matter. */
static void update_fouls(TttSearchPosition *pos) {
    TttPlyState *state = &pos->states[pos->ply];
    const TttFouls *before = &state[-1].fouls;
    for (int i = 0; i < before->count; i++) {
        const int cell = before->forbidden[i];
        set_patterns(pos->tables, state, cell, state->patterns[cell]);
        state->any_threats[TTT_X] |= state->threats[TTT_X][cell];
    }
    find_fouls(pos, state);
}

/** Puts a board's marks on the tracks, and into the Zobrist hash. */
static void load_marks(TttSearchPosition *pos, const TttBoard *board) {
    const TttTables *tables = pos->tables;
    pos->tracks = (TttTracks){.tables = tables};
    pos->first_free_count = ttt_board_free_count(board);
    pos->near_start = (TttCellSet){0};
    pos->key = tables->rules_key ^ (board->turn == TTT_O ? tables->turn_key : 0);
    for (int cell = 0; cell < tables->cell_count; cell++) {
        const TttMark mark = (TttMark)board->cells[cell];
        if (mark == TTT_EMPTY) {
            flip(&pos->tracks, cell, TTT_X);
            flip(&pos->tracks, cell, TTT_O);
        } else {
            flip(&pos->tracks, cell, mark);
            pos->key ^= tables->zobrist[mark][cell];
            add_near(tables, &pos->near_start, cell);
        }
    }
    if (pos->first_free_count == tables->cell_count) {
        const TttRules rules = board->rules;
        add_near(tables, &pos->near_start,
                 ttt_rules_cell_at(rules, rules.width / 2, rules.height / 2));
    }
}

void ttt_pos_load(TttSearchPosition *pos, const TttTables *tables, const TttBoard *board) {
    assert(ttt_rules_equal(tables->rules, board->rules));
    pos->tables = tables;
    pos->turn = board->turn;
    pos->ply = 0;
    load_marks(pos, board);
    TttPlyState *state = &pos->states[0];
    *state = (TttPlyState){
        .move = ttt_board_last_move(board),
        .earlier_move = board->move_count > 1 ? board->moves[board->move_count - 2] : TTT_NO_CELL,
    };
    for (int cell = 0; cell < tables->cell_count; cell++) {
        if (board->cells[cell] == TTT_EMPTY) {
            set_patterns(tables, state, cell, patterns_at(&pos->tracks, cell));
        }
    }
    gather_threats(tables, state);
    if (tables->has_fouls) {
        assert(tables->cell_count == TTT_RENJU_CELLS);
        find_fouls(pos, state);
    }
}

/**
 * Updates the patterns of the empty cells within reach of the last move, in one direction, and
 * lists those that change after the first `count`. Returns the new count.
 */
TTT_KERNEL int update_track(const TttSearchPosition *pos, TttPlyState *restrict state, int count,
                            int direction, int reach) {
    const TttTables *tables = pos->tables;

    const TttTrackIndex *at = &tables->indices[state->move];
    const uint32_t for_x = pos->tracks.usable[at->track[direction]][TTT_X];
    const uint32_t for_o = pos->tracks.usable[at->track[direction]][TTT_O];
    const int step = tables->steps[direction];
    const int first = state->move - at->place[direction] * step;
    const int shift = direction * CHAR_BIT;
    for (uint32_t gaps = ttt_tracks_gaps_around(&pos->tracks, state->move, direction); gaps != 0;
         gaps &= gaps - 1) {
        const int place = __builtin_ctz(gaps);
        const int cell = first + place * step;
        const TttCellPatterns pair = ttt_tables_pair(tables, reach, for_x, for_o, place);
        const TttCellPatterns change =
            (state->patterns[cell] ^ pair << shift) & (TttCellPatterns)UINT8_MAX << shift;
        state->patterns[cell] ^= change;
        // Writing always and counting sometimes spares a branch that cannot be predicted.
        state->changes[count] = (int16_t)cell;
        count += change != 0;
    }
    return count;
}

/** Updates the four tracks through the last move. Returns the count of changes, with the move. */
TTT_KERNEL int update_tracks(const TttSearchPosition *pos, TttPlyState *state, int reach) {
    int count = update_track(pos, state, 1, TTT_ACROSS, reach);
    count = update_track(pos, state, count, TTT_DOWN, reach);
    count = update_track(pos, state, count, TTT_FALLING, reach);
    return update_track(pos, state, count, TTT_RISING, reach);
}

/** Builds this ply's state from the one before. */
TTT_KERNEL void build_state(TttSearchPosition *pos, int cell) {
    const TttTables *tables = pos->tables;
    TttPlyState *state = &pos->states[pos->ply];
    const TttPlyState *below = state - 1;
    memcpy(state->threats[TTT_X], below->threats[TTT_X], (size_t)padded_count(tables));
    memcpy(state->threats[TTT_O], below->threats[TTT_O], (size_t)padded_count(tables));
    memcpy(state->patterns, below->patterns, (size_t)tables->cell_count * sizeof(TttCellPatterns));
    state->move = cell;
    state->earlier_move = below->move;
    state->changes[0] = (int16_t)cell;
    state->patterns[cell] = 0;
    // Five in a row gets a copy of the loops in which the reach is a constant.
    const int reach = tables->reach;
    const int count = reach == USUAL_REACH ? update_tracks(pos, state, USUAL_REACH)
                                           : update_tracks(pos, state, reach);
    state->change_count = count;
    for (int i = 0; i < count; i++) {
        set_patterns(tables, state, state->changes[i], state->patterns[state->changes[i]]);
    }
    gather_threats(tables, state);
}

/** Runs build_state, compiled for AVX2. */
TTT_AVX2 static void build_state_avx2(TttSearchPosition *pos, int cell) {
    build_state(pos, cell);
}

void ttt_pos_make_move(TttSearchPosition *pos, int cell) {
    assert(pos->ply < TTT_MAX_PLY && ttt_pos_is_empty(pos, cell));
    assert(!ttt_pos_is_forbidden(pos, cell));
    pos->key ^= pos->tables->zobrist[pos->turn][cell];
    ttt_pos_null_move(pos);
    flip(&pos->tracks, cell, pos->turn);
    pos->ply++;
    if (ttt_has_avx2()) {
        build_state_avx2(pos, cell);
    } else {
        build_state(pos, cell);
    }
    if (pos->tables->has_fouls) {
        update_fouls(pos);
    }
}

void ttt_pos_unmake_move(TttSearchPosition *pos) {
    assert(pos->ply > 0);
    const int cell = pos->states[pos->ply--].move;
    flip(&pos->tracks, cell, pos->turn);
    ttt_pos_null_move(pos);
    pos->key ^= pos->tables->zobrist[pos->turn][cell];
}

void ttt_pos_null_move(TttSearchPosition *pos) {
    pos->turn = ttt_pos_opponent(pos);
    pos->key ^= pos->tables->turn_key;
}

TttCellSet ttt_pos_empty_cells(const TttSearchPosition *pos) {
    TttCellSet set = {0};
    for (int row = 0; row < pos->tables->rules.height; row++) {
        set.rows[row] = ttt_tracks_gaps(&pos->tracks, row);
    }
    return set;
}

TttCellSet ttt_pos_near_cells(const TttSearchPosition *pos) {
    TttCellSet set = pos->near_start;
    for (int ply = 1; ply <= pos->ply; ply++) {
        add_near(pos->tables, &set, pos->states[ply].move);
    }
    for (int row = 0; row < pos->tables->rules.height; row++) {
        set.rows[row] &= ttt_tracks_gaps(&pos->tracks, row);
    }
    return set;
}

void ttt_pos_list_legal(const TttSearchPosition *pos, TttCellSet set, TttCellList *list) {
    const TttTables *tables = pos->tables;
    const TttFouls *fouls = &ttt_pos_state(pos)->fouls;
    for (int i = 0; tables->has_fouls && pos->turn == TTT_X && i < fouls->count; i++) {
        const int cell = fouls->forbidden[i];
        set.rows[ttt_tables_row(tables, cell)] &= ~(1U << ttt_tables_column(tables, cell));
    }
    int count = 0;
    for (int row = 0; row < tables->rules.height; row++) {
        for (uint32_t columns = set.rows[row]; columns != 0; columns &= columns - 1) {
            list->cells[count++] = (int16_t)(row * tables->rules.width + __builtin_ctz(columns));
        }
    }
    list->count = count;
}

TttCellPatterns ttt_pos_blank_patterns(const TttSearchPosition *pos, int cell) {
    const TttTables *tables = pos->tables;
    const TttTrackIndex at = tables->indices[cell];
    TttRules rules = tables->rules;
    const bool is_short = rules.line < USUAL_LINE;
    rules.line = USUAL_LINE;
    TttCellPatterns patterns = 0;
    for (int i = 0; i < TTT_DIRECTION_COUNT; i++) {
        const uint32_t *usable = pos->tracks.usable[at.track[i]];
        const uint32_t all = usable[TTT_X] | usable[TTT_O];
        const TttCellPatterns pair =
            is_short ? ttt_pattern_at(rules, all, 0, at.place[i]) * (1U << TTT_PATTERN_BITS | 1U)
                     : ttt_tables_pair(tables, tables->reach, all, all, at.place[i]);
        patterns |= pair << (i * CHAR_BIT);
    }
    return patterns;
}
