#include "position.h"

#include <assert.h>
#include <string.h>

#include "simd.h"

enum {
    NEAR_REACH = 3,
    X_PATTERNS = 0x0F0F0F0F, /**< X's half of each pair in a TttCellPatterns. */
    FOLD_BITS = 12,          /**< The shift that packs those four halves side by side. */
};

/** The cells that count as near a mark in the middle: two steps any way, or three in a line. */
static const uint32_t NEAR_ROWS[2 * NEAR_REACH + 1] = {0x49, 0x3E, 0x3E, 0x7F, 0x3E, 0x3E, 0x49};

/** Adds the cells near `cell` to a set. Some may lie past the board's right edge. */
static void add_near(const TttTables *tables, TttCellSet *set, int cell) {
    for (int i = 0; i <= 2 * NEAR_REACH; i++) {
        const int row = ttt_tables_row(tables, cell) + i - NEAR_REACH;
        if (row >= 0 && row < tables->rules.height) {
            set->rows[row] |= NEAR_ROWS[i] << ttt_tables_column(tables, cell) >> NEAR_REACH;
        }
    }
}

/** Returns the patterns at a place on a track, from the table if there is one. */
TTT_KERNEL TttPatternPair pair_at(const TttTables *tables, uint32_t for_x, uint32_t for_o,
                                  int place) {
    if (tables->pattern_table == NULL) {
        return ttt_tables_classify(tables, for_x, for_o, place);
    }
    const int span = 2 * tables->reach + 1;
    const uint32_t mask = (1U << span) - 1;
    const uint32_t near_x = for_x << tables->reach >> place & mask;
    const uint32_t near_o = for_o << tables->reach >> place & mask;
    atomic_uchar *slot = &tables->pattern_table[near_x | near_o << span];
    uint8_t entry = atomic_load_explicit(slot, memory_order_relaxed);
    if (entry == 0) {
        // Threads that meet here all write the same value.
        entry = (uint8_t)(ttt_tables_classify(tables, near_x, near_o, tables->reach) + 1);
        atomic_store_explicit(slot, entry, memory_order_relaxed);
    }
    return (TttPatternPair)(entry - 1);
}

/** Sets a cell's patterns, and the threats that follow from them. */
TTT_KERNEL void set_patterns(const TttTables *tables, TttPlyState *state, int cell,
                             TttCellPatterns patterns) {
    const uint32_t of_x = patterns & X_PATTERNS;
    const uint32_t of_o = patterns >> TTT_PATTERN_BITS & X_PATTERNS;
    state->patterns[cell] = patterns;
    state->threats[TTT_X][cell] = tables->threats[(uint16_t)(of_x | of_x >> FOLD_BITS)];
    state->threats[TTT_O][cell] = tables->threats[(uint16_t)(of_o | of_o >> FOLD_BITS)];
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

/** Flips whether a player can use a cell. */
static inline void flip_usable(TttSearchPosition *pos, int cell, TttMark mark) {
    const TttTrackIndex at = pos->tables->indices[cell];
    for (int i = 0; i < TTT_DIRECTION_COUNT; i++) {
        pos->usable[at.track[i]][mark] ^= 1U << at.place[i];
    }
}

/** Works out a cell's patterns afresh: in this position, or else on the empty board. */
static TttCellPatterns find_patterns(const TttSearchPosition *pos, int cell, bool is_blank) {
    const TttTrackIndex at = pos->tables->indices[cell];
    TttCellPatterns patterns = 0;
    for (int i = 0; i < TTT_DIRECTION_COUNT; i++) {
        const uint32_t *usable = pos->usable[at.track[i]];
        const uint32_t restored = is_blank ? usable[TTT_X] | usable[TTT_O] : 0;
        const TttPatternPair pair =
            pair_at(pos->tables, usable[TTT_X] | restored, usable[TTT_O] | restored, at.place[i]);
        patterns |= (TttCellPatterns)pair << (i * CHAR_BIT);
    }
    return patterns;
}

/** Puts a board's marks on the tracks, and into the Zobrist hash. */
static void load_marks(TttSearchPosition *pos, const TttBoard *board) {
    const TttTables *tables = pos->tables;
    memset(pos->usable, 0, sizeof pos->usable);
    pos->near_start = (TttCellSet){0};
    pos->key = tables->rules_key ^ (board->turn == TTT_O ? tables->turn_key : 0);
    for (int cell = 0; cell < tables->cell_count; cell++) {
        const TttMark mark = (TttMark)board->cells[cell];
        if (mark == TTT_EMPTY) {
            flip_usable(pos, cell, TTT_X);
            flip_usable(pos, cell, TTT_O);
        } else {
            flip_usable(pos, cell, mark);
            pos->key ^= tables->zobrist[mark][cell];
            add_near(tables, &pos->near_start, cell);
        }
    }
    if (ttt_board_free_count(board) == tables->cell_count) {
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
            set_patterns(tables, state, cell, find_patterns(pos, cell, false));
        }
    }
    gather_threats(tables, state);
}

/** Updates the empty cells within reach of the last move, in one direction. */
TTT_KERNEL void update_track(const TttSearchPosition *pos, const TttTables *restrict tables,
                             TttPlyState *restrict state, int direction) {
    const TttTrackIndex *at = &tables->indices[state->move];
    const uint32_t for_x = pos->usable[at->track[direction]][TTT_X];
    const uint32_t for_o = pos->usable[at->track[direction]][TTT_O];
    const int step = tables->steps[direction];
    const int first = state->move - at->place[direction] * step;
    const int shift = direction * CHAR_BIT;
    int count = state->change_count;
    for (uint32_t gaps = ttt_pos_gaps_around(pos, state->move, direction); gaps != 0;
         gaps &= gaps - 1) {
        const int place = __builtin_ctz(gaps);
        const int cell = first + place * step;
        const TttCellPatterns before = state->patterns[cell];
        const TttCellPatterns pair = pair_at(tables, for_x, for_o, place);
        const TttCellPatterns after =
            (before & ~((TttCellPatterns)UINT8_MAX << shift)) | pair << shift;
        set_patterns(tables, state, cell, after);
        // Writing always and counting sometimes spares a branch that cannot be predicted.
        state->changes[count] = (int16_t)cell;
        count += after != before;
    }
    state->change_count = count;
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
    state->change_count = 1;
    set_patterns(tables, state, cell, 0);
    update_track(pos, tables, state, TTT_ACROSS);
    update_track(pos, tables, state, TTT_DOWN);
    update_track(pos, tables, state, TTT_FALLING);
    update_track(pos, tables, state, TTT_RISING);
    gather_threats(tables, state);
}

/** Runs build_state, compiled for AVX2. */
TTT_AVX2 static void build_state_avx2(TttSearchPosition *pos, int cell) {
    build_state(pos, cell);
}

void ttt_pos_make_move(TttSearchPosition *pos, int cell) {
    assert(pos->ply < TTT_MAX_PLY && ttt_pos_is_empty(pos, cell));
    pos->key ^= pos->tables->zobrist[pos->turn][cell];
    ttt_pos_null_move(pos);
    flip_usable(pos, cell, pos->turn);
    pos->ply++;
    if (ttt_has_avx2()) {
        build_state_avx2(pos, cell);
    } else {
        build_state(pos, cell);
    }
}

void ttt_pos_unmake_move(TttSearchPosition *pos) {
    assert(pos->ply > 0);
    const int cell = pos->states[pos->ply--].move;
    flip_usable(pos, cell, pos->turn);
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
        set.rows[row] = ttt_pos_gaps(pos, row);
    }
    return set;
}

TttCellSet ttt_pos_near_cells(const TttSearchPosition *pos) {
    TttCellSet set = pos->near_start;
    for (int ply = 1; ply <= pos->ply; ply++) {
        add_near(pos->tables, &set, pos->states[ply].move);
    }
    for (int row = 0; row < pos->tables->rules.height; row++) {
        set.rows[row] &= ttt_pos_gaps(pos, row);
    }
    return set;
}

TttCellPatterns ttt_pos_blank_patterns(const TttSearchPosition *pos, int cell) {
    return find_patterns(pos, cell, true);
}
