#include "field.h"

#include <string.h>

#include "vector.h"

enum {
    NEAR_REACH = 3,
    X_SHAPES = 0x0F0F0F0F, /**< X's half of each pair in a TttCellShapes. */
    FOLD_BITS = 12,        /**< The shift that packs those four halves side by side. */
};

/** The cells that count as near a mark in the middle: two steps any way, or three in a line. */
static const uint32_t NEAR_ROWS[2 * NEAR_REACH + 1] = {0x49, 0x3E, 0x3E, 0x7F, 0x3E, 0x3E, 0x49};

/** Adds the cells near `cell` to a set. Some may lie past the board's right edge. */
static void add_near(const TttAtlas *atlas, TttCellSet *set, int cell) {
    for (int i = 0; i <= 2 * NEAR_REACH; i++) {
        const int row = ttt_atlas_row(atlas, cell) + i - NEAR_REACH;
        if (row >= 0 && row < atlas->rules.height) {
            set->rows[row] |= NEAR_ROWS[i] << ttt_atlas_column(atlas, cell) >> NEAR_REACH;
        }
    }
}

/** Returns the shapes at a place on a track, from the table if there is one. */
TTT_KERNEL TttShapePair pair_at(const TttAtlas *atlas, uint32_t for_x, uint32_t for_o, int place) {
    if (atlas->known_pairs == NULL) {
        return ttt_atlas_classify(atlas, for_x, for_o, place);
    }
    const int span = 2 * atlas->reach + 1;
    const uint32_t mask = (1U << span) - 1;
    const uint32_t near_x = for_x << atlas->reach >> place & mask;
    const uint32_t near_o = for_o << atlas->reach >> place & mask;
    atomic_uchar *known = &atlas->known_pairs[near_x | near_o << span];
    uint8_t entry = atomic_load_explicit(known, memory_order_relaxed);
    if (entry == 0) {
        // Threads that meet here all write the same value.
        entry = (uint8_t)(ttt_atlas_classify(atlas, near_x, near_o, atlas->reach) + 1);
        atomic_store_explicit(known, entry, memory_order_relaxed);
    }
    return (TttShapePair)(entry - 1);
}

/** Sets a cell's shapes, and the threats that follow from them. */
TTT_KERNEL void set_shapes(const TttAtlas *atlas, TttLayer *layer, int cell, TttCellShapes shapes) {
    const uint32_t of_x = shapes & X_SHAPES;
    const uint32_t of_o = shapes >> TTT_SHAPE_BITS & X_SHAPES;
    layer->shapes[cell] = shapes;
    layer->threats[TTT_X][cell] = atlas->threats[(uint16_t)(of_x | of_x >> FOLD_BITS)];
    layer->threats[TTT_O][cell] = atlas->threats[(uint16_t)(of_o | of_o >> FOLD_BITS)];
}

/** Returns the number of cells, rounded up to whole blocks. */
static inline int padded_count(const TttAtlas *atlas) {
    return (atlas->cell_count + TTT_THREAT_BLOCK - 1) & -TTT_THREAT_BLOCK;
}

/** Gathers the flags of all cells. */
TTT_KERNEL void gather_threats(const TttAtlas *atlas, TttLayer *layer) {
    const int count = padded_count(atlas);
    uint8_t of_x = 0;
    uint8_t of_o = 0;
    for (int cell = 0; cell < count; cell++) {
        of_x |= layer->threats[TTT_X][cell];
        of_o |= layer->threats[TTT_O][cell];
    }
    layer->any_threats[TTT_X] = of_x;
    layer->any_threats[TTT_O] = of_o;
}

/** Flips whether a player can use a cell. */
static inline void flip_usable(TttField *field, int cell, TttMark mark) {
    const TttSite site = field->atlas->sites[cell];
    for (int i = 0; i < TTT_DIRECTION_COUNT; i++) {
        field->usable[site.track[i]][mark] ^= 1U << site.place[i];
    }
}

/** Works out a cell's shapes afresh: in this position, or else on the empty board. */
static TttCellShapes find_shapes(const TttField *field, int cell, bool is_blank) {
    const TttSite site = field->atlas->sites[cell];
    TttCellShapes shapes = 0;
    for (int i = 0; i < TTT_DIRECTION_COUNT; i++) {
        const uint32_t *usable = field->usable[site.track[i]];
        const uint32_t restored = is_blank ? usable[TTT_X] | usable[TTT_O] : 0;
        const TttShapePair pair = pair_at(field->atlas, usable[TTT_X] | restored,
                                          usable[TTT_O] | restored, site.place[i]);
        shapes |= (TttCellShapes)pair << (i * CHAR_BIT);
    }
    return shapes;
}

/** Puts a board's marks on the tracks, and into the key. */
static void load_marks(TttField *field, const TttBoard *board) {
    const TttAtlas *atlas = field->atlas;
    memset(field->usable, 0, sizeof field->usable);
    field->near_start = (TttCellSet){0};
    field->key = atlas->rules_key ^ (board->turn == TTT_O ? atlas->turn_key : 0);
    for (int cell = 0; cell < atlas->cell_count; cell++) {
        const TttMark mark = (TttMark)board->cells[cell];
        if (mark == TTT_EMPTY) {
            flip_usable(field, cell, TTT_X);
            flip_usable(field, cell, TTT_O);
        } else {
            flip_usable(field, cell, mark);
            field->key ^= atlas->keys[mark][cell];
            add_near(atlas, &field->near_start, cell);
        }
    }
    if (board->move_count == 0) {
        const TttRules rules = board->rules;
        add_near(atlas, &field->near_start,
                 ttt_rules_cell_at(rules, rules.width / 2, rules.height / 2));
    }
}

void ttt_field_load(TttField *field, const TttAtlas *atlas, const TttBoard *board) {
    field->atlas = atlas;
    field->turn = board->turn;
    field->ply = 0;
    load_marks(field, board);
    TttLayer *layer = &field->layers[0];
    *layer = (TttLayer){
        .move = ttt_board_last_move(board),
        .earlier_move = board->move_count > 1 ? board->moves[board->move_count - 2] : TTT_NO_CELL,
    };
    for (int cell = 0; cell < atlas->cell_count; cell++) {
        if (board->cells[cell] == TTT_EMPTY) {
            set_shapes(atlas, layer, cell, find_shapes(field, cell, false));
        }
    }
    gather_threats(atlas, layer);
}

/** Revises the empty cells within reach of the last move, in one direction. */
TTT_KERNEL void revise_track(const TttField *field, const TttAtlas *restrict atlas,
                             TttLayer *restrict layer, int direction) {
    const TttSite *site = &atlas->sites[layer->move];
    const uint32_t for_x = field->usable[site->track[direction]][TTT_X];
    const uint32_t for_o = field->usable[site->track[direction]][TTT_O];
    const int step = atlas->steps[direction];
    const int first = layer->move - site->place[direction] * step;
    const int shift = direction * CHAR_BIT;
    int count = layer->change_count;
    for (uint32_t gaps = ttt_field_gaps_around(field, layer->move, direction); gaps != 0;
         gaps &= gaps - 1) {
        const int place = __builtin_ctz(gaps);
        const int cell = first + place * step;
        const TttCellShapes before = layer->shapes[cell];
        const TttCellShapes pair = pair_at(atlas, for_x, for_o, place);
        const TttCellShapes after = (before & ~((TttCellShapes)UINT8_MAX << shift)) | pair << shift;
        set_shapes(atlas, layer, cell, after);
        // Writing always and counting sometimes spares a branch that cannot be predicted.
        layer->changes[count] = (int16_t)cell;
        count += after != before;
    }
    layer->change_count = count;
}

/** Builds the top layer from the one below it. */
TTT_KERNEL void build_layer(TttField *field, int cell) {
    const TttAtlas *atlas = field->atlas;
    TttLayer *layer = &field->layers[field->ply];
    const TttLayer *below = layer - 1;
    memcpy(layer->threats[TTT_X], below->threats[TTT_X], (size_t)padded_count(atlas));
    memcpy(layer->threats[TTT_O], below->threats[TTT_O], (size_t)padded_count(atlas));
    memcpy(layer->shapes, below->shapes, (size_t)atlas->cell_count * sizeof(TttCellShapes));
    layer->move = cell;
    layer->earlier_move = below->move;
    layer->changes[0] = (int16_t)cell;
    layer->change_count = 1;
    set_shapes(atlas, layer, cell, 0);
    revise_track(field, atlas, layer, TTT_ACROSS);
    revise_track(field, atlas, layer, TTT_DOWN);
    revise_track(field, atlas, layer, TTT_FALLING);
    revise_track(field, atlas, layer, TTT_RISING);
    gather_threats(atlas, layer);
}

/** Is build_layer for processors with wide vectors. */
TTT_WIDE static void build_layer_wide(TttField *field, int cell) {
    build_layer(field, cell);
}

void ttt_field_play(TttField *field, int cell) {
    field->key ^= field->atlas->keys[field->turn][cell];
    ttt_field_pass(field);
    flip_usable(field, cell, field->turn);
    field->ply++;
    if (ttt_vectors_are_wide()) {
        build_layer_wide(field, cell);
    } else {
        build_layer(field, cell);
    }
}

void ttt_field_undo(TttField *field) {
    const int cell = field->layers[field->ply--].move;
    flip_usable(field, cell, field->turn);
    ttt_field_pass(field);
    field->key ^= field->atlas->keys[field->turn][cell];
}

void ttt_field_pass(TttField *field) {
    field->turn = ttt_field_waiting(field);
    field->key ^= field->atlas->turn_key;
}

TttCellSet ttt_field_empty_cells(const TttField *field) {
    TttCellSet set = {0};
    for (int row = 0; row < field->atlas->rules.height; row++) {
        set.rows[row] = ttt_field_gaps(field, row);
    }
    return set;
}

TttCellSet ttt_field_near_cells(const TttField *field) {
    TttCellSet set = field->near_start;
    for (int ply = 1; ply <= field->ply; ply++) {
        add_near(field->atlas, &set, field->layers[ply].move);
    }
    for (int row = 0; row < field->atlas->rules.height; row++) {
        set.rows[row] &= ttt_field_gaps(field, row);
    }
    return set;
}

TttCellShapes ttt_field_blank_shapes(const TttField *field, int cell) {
    return find_shapes(field, cell, true);
}
