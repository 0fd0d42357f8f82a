#include "position.h"

#include <string.h>

#include "../../live_lines.h"

/** Tells whether `lesser` is always complete by the time that `greater` is. */
static bool implies(const TttWinningSet *greater, const TttWinningSet *lesser) {
    return ttt_bits_within(lesser->need, greater->need) &&
           ttt_bits_within(lesser->spoil, greater->spoil);
}

/** Tells whether one of `count` winning sets makes another redundant. */
static bool is_redundant(const TttWinningSet *set, const TttWinningSet *others, int count) {
    for (int i = 0; i < count; i++) {
        if (implies(set, &others[i])) {
            return true;
        }
    }
    return false;
}

/** Returns the size of the largest winning set that a player can complete while it still counts. */
static int reach_of(const TttSolverPosition *pos, TttSolverSide side) {
    const bool attacker_is_first = side == TTT_DEFENDER && pos->turn == TTT_ATTACKER;
    return pos->moves_left - (attacker_is_first ? 1 : 0);
}

/** Tells whether any winning set of either player can be spoiled. */
static bool can_spoil(const TttSolverPosition *pos) {
    TttBitboard spoil = 0;
    for (TttSolverSide side = TTT_ATTACKER; side <= TTT_DEFENDER; side++) {
        for (int i = 0; i < pos->sets[side].count; i++) {
            spoil |= pos->sets[side].of[i].spoil;
        }
    }
    return spoil != 0;
}

/** Keeps the winning sets within reach that no other makes redundant. */
static void drop_redundant(TttWinningSets *sets, int reach) {
    int kept = 0;
    for (int i = 0; i < sets->count; i++) {
        const TttWinningSet *set = &sets->of[i];
        if (set->size <= reach && !is_redundant(set, sets->of, kept) &&
            !is_redundant(set, set + 1, sets->count - i - 1)) {
            sets->of[kept++] = *set;
        }
    }
    sets->count = kept;
}

void ttt_solver_pos_reduce(TttSolverPosition *pos) {
    for (TttSolverSide side = TTT_ATTACKER; side <= TTT_DEFENDER; side++) {
        drop_redundant(&pos->sets[side], reach_of(pos, side));
    }
    pos->can_spoil = can_spoil(pos);
}

/** Copies the mover's winning sets. Only one that the move shortens can make another redundant. */
static void advance(const TttWinningSets *sets, TttBitboard move, int reach, TttWinningSets *next) {
    int count = 0;
    TttBitboard touched = 0;
    for (int i = 0; i < sets->count; i++) {
        const TttWinningSet *set = &sets->of[i];
        if ((set->need & move) != 0 && set->size - 1 <= reach) {
            next->of[count++] = (TttWinningSet){set->need & ~move, set->spoil, set->size - 1};
            touched |= set->need;
        }
    }
    const int shortened = count;
    for (int i = 0; i < sets->count; i++) {
        const TttWinningSet *set = &sets->of[i];
        if (((set->need | set->spoil) & move) == 0 && set->size <= reach &&
            ((set->need & touched) == 0 || !is_redundant(set, next->of, shortened))) {
            next->of[count++] = *set;
        }
    }
    next->count = count;
}

/** Copies the opponent's winning sets, but for those that the move blocks. */
static void block(const TttWinningSets *sets, TttBitboard move, int reach, TttWinningSets *next) {
    int count = 0;
    for (int i = 0; i < sets->count; i++) {
        const TttWinningSet *set = &sets->of[i];
        next->of[count] = (TttWinningSet){set->need, set->spoil & ~move, set->size};
        count += (set->need & move) == 0 && set->size <= reach;
    }
    next->count = count;
}

void ttt_solver_pos_play(const TttSolverPosition *pos, int bit, TttSolverPosition *next) {
    assert(bit >= 0 && bit < TTT_BITS);
    const TttBitboard move = ttt_bits_of(bit);
    const TttSolverSide mover = pos->turn;
    const TttSolverSide opponent = ttt_solver_side_other(mover);
    const bool is_counted = mover == TTT_ATTACKER && pos->moves_left != TTT_ANY_LENGTH;
    next->turn = opponent;
    next->moves_left = pos->moves_left - (is_counted ? 1 : 0);
    next->empty = pos->empty & ~move;
    next->symmetries = 0;
    advance(&pos->sets[mover], move, reach_of(next, mover), &next->sets[mover]);
    block(&pos->sets[opponent], move, reach_of(next, opponent), &next->sets[opponent]);
    next->can_spoil = pos->can_spoil && can_spoil(next);
}

void ttt_solver_pos_relax(const TttSolverPosition *pos, TttSolverPosition *relaxed) {
    const TttWinningSets *sets = &pos->sets[TTT_ATTACKER];
    relaxed->turn = pos->turn;
    relaxed->moves_left = pos->moves_left;
    relaxed->empty = pos->empty;
    relaxed->can_spoil = false;
    relaxed->symmetries = pos->symmetries;
    relaxed->sets[TTT_DEFENDER].count = 0;
    relaxed->sets[TTT_ATTACKER].count = sets->count;
    for (int i = 0; i < sets->count; i++) {
        relaxed->sets[TTT_ATTACKER].of[i] =
            (TttWinningSet){.need = sets->of[i].need, .size = sets->of[i].size};
    }
}

/** Mixes a number's bits. Different salts give unrelated results. */
static uint64_t mix_bits(uint64_t bits, int salt) {
    static const uint64_t odd = 0x9E3779B97F4A7C15;
    enum { HALF = 32 };
    bits = (bits + odd * (uint64_t)(salt + 1)) * odd;
    bits = (bits ^ bits >> HALF) * odd;
    bits = (bits ^ bits >> HALF) * odd;
    return bits ^ bits >> HALF;
}

uint64_t ttt_solver_pos_key(const TttSolverPosition *pos) {
    // Cells outside every winning set matter only as ways to pass, which nobody wants unless marks
    // hurt.
    uint64_t key = mix_bits(pos->can_spoil ? pos->empty : 0, 2 + (int)pos->turn);
    for (TttSolverSide side = TTT_ATTACKER; side <= TTT_DEFENDER; side++) {
        const TttWinningSets *sets = &pos->sets[side];
        for (int i = 0; i < sets->count; i++) {
            const uint64_t hash = mix_bits(sets->of[i].need, (int)side);
            key += pos->can_spoil ? mix_bits(hash ^ sets->of[i].spoil, 0) : hash;
        }
    }
    return key;
}

/** A position while it is being filled in. */
typedef struct {
    TttEncoding *encoding;
    TttSolverPosition *pos;
    TttWinningSets *sets;
    int8_t bit_of[TTT_MAX_CELLS];
    int bit_count;
    bool is_too_large;
} Encoder;

/** Returns an empty cell as a set, giving it the next bit index if it has none. */
static TttBitboard encode_cell(Encoder *encoder, int cell) {
    if (encoder->bit_of[cell] == TTT_NO_BIT) {
        if (encoder->bit_count == TTT_BITS) {
            encoder->is_too_large = true;
            return 0;
        }
        encoder->encoding->cell_at[encoder->bit_count] = (int16_t)cell;
        encoder->bit_of[cell] = (int8_t)encoder->bit_count++;
    }
    const TttBitboard cells = ttt_bits_of(encoder->bit_of[cell]);
    encoder->pos->empty |= cells;
    return cells;
}

/** Adds a live line as a winning set, if it can be completed in time. */
static void add_set(void *context, const TttLiveLine *line) {
    Encoder *encoder = context;
    if (encoder->is_too_large || line->missing_count > encoder->pos->moves_left) {
        return;
    }
    if (encoder->sets->count == TTT_MAX_WINNING_SETS) {
        encoder->is_too_large = true;
        return;
    }
    TttWinningSet set = {.size = line->missing_count};
    for (int i = 0; i < line->missing_count; i++) {
        set.need |= encode_cell(encoder, line->missing[i]);
    }
    for (int i = 0; i < line->spoiler_count; i++) {
        set.spoil |= encode_cell(encoder, line->spoilers[i]);
    }
    encoder->sets->of[encoder->sets->count++] = set;
}

/** On a small board a cell keeps its number, so that what one call learns serves the next. */
static void encode_whole(Encoder *encoder, const TttBoard *board) {
    encoder->bit_count = ttt_rules_cell_count(board->rules);
    encoder->pos->symmetries = ttt_symmetries_of(board);
    for (int cell = 0; cell < encoder->bit_count; cell++) {
        encoder->bit_of[cell] = (int8_t)cell;
        encoder->encoding->cell_at[cell] = (int16_t)cell;
        for (int mirror = 1; mirror < TTT_MIRROR_COUNT; mirror++) {
            if ((encoder->pos->symmetries >> mirror & 1U) != 0) {
                encoder->encoding->mirrored[mirror][cell] =
                    (uint8_t)ttt_symmetry_image(board->rules, mirror, cell);
            }
        }
    }
}

bool ttt_encoding_encode(TttEncoding *encoding, const TttBoard *board, TttMark attacker, int moves,
                         TttSolverPosition *pos) {
    const int cell_count = ttt_rules_cell_count(board->rules);
    Encoder encoder = {.encoding = encoding, .pos = pos};
    memset(encoder.bit_of, TTT_NO_BIT, sizeof encoder.bit_of);
    pos->turn = board->turn == attacker ? TTT_ATTACKER : TTT_DEFENDER;
    pos->moves_left = moves;
    pos->empty = 0;
    pos->symmetries = 0;
    if (cell_count <= TTT_BITS) {
        encode_whole(&encoder, board);
    }
    for (TttSolverSide side = TTT_ATTACKER; side <= TTT_DEFENDER && !encoder.is_too_large; side++) {
        encoder.sets = &pos->sets[side];
        encoder.sets->count = 0;
        ttt_live_lines_visit(board, side == TTT_ATTACKER ? attacker : ttt_mark_other(attacker),
                             add_set, &encoder);
    }
    if (encoder.is_too_large) {
        return false;
    }
    ttt_solver_pos_reduce(pos);
    // Where a mark can hurt, the cells that are in no winning set count too: they are ways to pass.
    for (int cell = 0; cell < cell_count && pos->can_spoil; cell++) {
        if (board->cells[cell] == TTT_EMPTY) {
            encode_cell(&encoder, cell);
        }
    }
    return !encoder.is_too_large;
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
