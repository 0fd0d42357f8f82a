#include "encoding.h"

#include <string.h>

#include "../live_lines.h"

/** A position while it is being filled in. */
typedef struct {
    TttEncoding *encoding;
    TttSolverPosition *pos;
    TttWinningSets *sets;
    int8_t bit_of[TTT_MAX_CELLS];
    int bit_count;
    bool is_too_large;
} Builder;

/** Returns an empty cell as a set, giving it the next bit index if it has none. */
static TttBitboard encode_cell(Builder *builder, int cell) {
    if (builder->bit_of[cell] == TTT_NO_BIT) {
        if (builder->bit_count == TTT_BITS) {
            builder->is_too_large = true;
            return 0;
        }
        builder->encoding->cell_at[builder->bit_count] = (int16_t)cell;
        builder->bit_of[cell] = (int8_t)builder->bit_count++;
    }
    const TttBitboard cells = ttt_bits_of(builder->bit_of[cell]);
    builder->pos->empty |= cells;
    return cells;
}

/** Adds a live line as a winning set, if it can be completed in time. */
static void add_set(void *context, const TttLiveLine *line) {
    Builder *builder = context;
    if (builder->is_too_large || line->missing_count > builder->pos->moves_left) {
        return;
    }
    if (builder->sets->count == TTT_MAX_WINNING_SETS) {
        builder->is_too_large = true;
        return;
    }
    TttWinningSet set = {.size = line->missing_count};
    for (int i = 0; i < line->missing_count; i++) {
        set.need |= encode_cell(builder, line->missing[i]);
    }
    for (int i = 0; i < line->spoiler_count; i++) {
        set.spoil |= encode_cell(builder, line->spoilers[i]);
    }
    builder->sets->of[builder->sets->count++] = set;
}

/** On a small board a cell keeps its number, so that what one call learns serves the next. */
static void encode_whole(Builder *builder, const TttBoard *board) {
    builder->bit_count = ttt_rules_cell_count(board->rules);
    builder->pos->symmetries = ttt_symmetries_of(board);
    for (int cell = 0; cell < builder->bit_count; cell++) {
        builder->bit_of[cell] = (int8_t)cell;
        builder->encoding->cell_at[cell] = (int16_t)cell;
        for (int mirror = 1; mirror < TTT_MIRROR_COUNT; mirror++) {
            if ((builder->pos->symmetries >> mirror & 1U) != 0) {
                builder->encoding->mirrored[mirror][cell] =
                    (uint8_t)ttt_symmetry_image(board->rules, mirror, cell);
            }
        }
    }
}

bool ttt_encoding_encode(TttEncoding *encoding, const TttBoard *board, TttMark attacker, int moves,
                         TttSolverPosition *pos) {
    const int cell_count = ttt_rules_cell_count(board->rules);
    Builder builder = {.encoding = encoding, .pos = pos};
    memset(builder.bit_of, TTT_NO_BIT, sizeof builder.bit_of);
    pos->turn = board->turn == attacker ? TTT_ATTACKER : TTT_DEFENDER;
    pos->moves_left = moves;
    pos->empty = 0;
    pos->symmetries = 0;
    if (cell_count <= TTT_BITS) {
        encode_whole(&builder, board);
    }
    for (TttSolverSide side = TTT_ATTACKER; side <= TTT_DEFENDER && !builder.is_too_large; side++) {
        builder.sets = &pos->sets[side];
        builder.sets->count = 0;
        ttt_live_lines_visit(board, side == TTT_ATTACKER ? attacker : ttt_mark_other(attacker),
                             add_set, &builder);
    }
    if (builder.is_too_large) {
        return false;
    }
    ttt_solver_pos_reduce(pos);
    // Where a mark can hurt, the cells that are in no winning set count too: they are ways to pass.
    for (int cell = 0; cell < cell_count && pos->can_spoil; cell++) {
        if (board->cells[cell] == TTT_EMPTY) {
            encode_cell(&builder, cell);
        }
    }
    return !builder.is_too_large;
}

unsigned ttt_encoding_fixing(const TttEncoding *encoding, unsigned symmetries, int bit) {
    unsigned fixing = 0;
    for (unsigned left = symmetries; left != 0; left &= left - 1) {
        const int mirror = __builtin_ctz(left);
        fixing |= encoding->mirrored[mirror][bit] == bit ? 1U << mirror : 0;
    }
    return fixing;
}

TttBitboard ttt_encoding_images(const TttEncoding *encoding, unsigned symmetries, int bit) {
    TttBitboard images = 0;
    for (unsigned left = symmetries; left != 0; left &= left - 1) {
        images |= ttt_bits_of(encoding->mirrored[__builtin_ctz(left)][bit]);
    }
    return images;
}
