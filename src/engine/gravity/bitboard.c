/* Four in a row on sets of bits: the rack's masks, and the way to and from the board. */
#include "bitboard.h"

#include <assert.h>

bool ttt_rack_fits(TttRules rules) {
    return rules.width * (rules.height + 1) <= TTT_DISC_BITS;
}

/** Adds the lines that start at a bit to the count of each of their cells. */
static void count_lines_from(TttRack *rack, int first) {
    for (int i = 0; i < TTT_DIRECTION_COUNT; i++) {
        const int step = (int)rack->steps[i];
        const int end = first + rack->line * step;
        bool fits = true;
        for (int bit = first; bit < end && fits; bit += step) {
            fits = bit < TTT_DISC_BITS && (rack->cells >> bit & 1) != 0;
        }
        for (int bit = first; bit < end && fits; bit += step) {
            rack->line_counts[bit]++;
        }
    }
}

TttRack ttt_rack_for(TttRules rules) {
    assert(ttt_rack_fits(rules) && rules.height >= TTT_MIN_SIDE && rules.height <= TTT_MAX_SIDE);
    TttRack rack = {.width = rules.width, .height = rules.height, .line = rules.line};
    const int stride = rules.height + 1;
    rack.steps = (TttDiscLanes){1, stride - 1, stride, stride + 1};
    for (int x = 0; x < rules.width; x++) {
        const TttDiscs column = (((TttDiscs)1 << rules.height) - 1) << (x * stride);
        rack.cells |= column;
        rack.bottom |= (TttDiscs)1 << (x * stride);
        for (int y = 0; y < rules.height; y++) {
            rack.columns[x * stride + y] = column;
        }
    }
    for (int y = rules.height - 1; y >= 0; y -= 2) {
        rack.upper_rows |= rack.bottom << y;
    }
    for (int bit = 0; bit < TTT_DISC_BITS; bit++) {
        count_lines_from(&rack, bit);
    }
    return rack;
}

uint64_t ttt_bitboard_least_code(const TttRack *rack, const TttBitboard *position) {
    const uint64_t code = ttt_bitboard_code(rack, position);
    const int stride = rack->height + 1;
    const uint64_t column = ((uint64_t)1 << stride) - 1;
    uint64_t mirrored = 0;
    for (int x = 0; x < rack->width; x++) {
        mirrored = mirrored << stride | (code >> (x * stride) & column);
    }
    return mirrored < code ? mirrored : code;
}

TttBitboard ttt_bitboard_of(const TttRack *rack, const uint8_t *cells, TttMark turn) {
    TttBitboard position = {0};
    for (int x = 0; x < rack->width; x++) {
        for (int y = 0; y < rack->height; y++) {
            const uint8_t mark = cells[(rack->height - 1 - y) * rack->width + x];
            const TttDiscs disc = (TttDiscs)1 << (x * (rack->height + 1) + y);
            position.own |= mark == turn ? disc : 0;
            position.filled |= mark != TTT_EMPTY ? disc : 0;
        }
    }
    const TttDiscs empty = rack->cells & ~position.filled;
    position.own_threats = ttt_rack_threats(rack, position.own, empty);
    position.other_threats = ttt_rack_threats(rack, position.own ^ position.filled, empty);
    position.empty_count = __builtin_popcountll(empty);
    return position;
}
