#include "position.h"

#include <assert.h>
#include <string.h>

#include "fouls.h"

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

/** Finds X's forbidden cells, and takes their threats away, so that all that are left are legal. */
static void find_fouls(TttSearchPosition *pos, TttPlyState *state) {
    TttFouls *fouls = &state->fouls;
    fouls->suspect_count = 0;
    fouls->count = 0;
    for (int cell = ttt_pos_first_threat(pos, TTT_X, SUSPECT_FLAGS); cell != TTT_NO_CELL;
         cell = ttt_pos_next_threat(pos, TTT_X, SUSPECT_FLAGS, cell)) {
        fouls->suspect_count++;
        if (ttt_fouls_forbid(&pos->tracks, cell, state->patterns[cell])) {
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
            ttt_tracks_flip(&pos->tracks, cell, TTT_X);
            ttt_tracks_flip(&pos->tracks, cell, TTT_O);
        } else {
            ttt_tracks_flip(&pos->tracks, cell, mark);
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
            set_patterns(tables, state, cell, ttt_tracks_patterns(&pos->tracks, cell));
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
        const TttCellPatterns pair = reach > TTT_LONGEST_TABLED_REACH
                                         ? ttt_tables_classify(tables, for_x, for_o, place)
                                         : ttt_tables_look_up(tables, reach, for_x, for_o, place);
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
    ttt_tracks_flip(&pos->tracks, cell, pos->turn);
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
    ttt_tracks_flip(&pos->tracks, cell, pos->turn);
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

void ttt_pos_drop_forbidden(const TttSearchPosition *pos, TttCellSet *set) {
    const TttFouls *fouls = &ttt_pos_state(pos)->fouls;
    for (int i = 0; pos->tables->has_fouls && pos->turn == TTT_X && i < fouls->count; i++) {
        const int cell = fouls->forbidden[i];
        set->rows[ttt_tables_row(pos->tables, cell)] &=
            ~(1U << ttt_tables_column(pos->tables, cell));
    }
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
                     : ttt_tables_pair(tables, all, all, at.place[i]);
        patterns |= pair << (i * CHAR_BIT);
    }
    return patterns;
}
