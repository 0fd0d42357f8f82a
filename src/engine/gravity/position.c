#include "position.h"

#include <assert.h>

bool ttt_disc_grid_fits(TttRules rules) {
    return rules.width * (rules.height + 1) <= TTT_DISC_BITS;
}

/** Adds the lines that start at a bit to the count of each of their cells. */
static void count_lines_from(TttDiscGrid *grid, int first) {
    for (int i = 0; i < TTT_DIRECTION_COUNT; i++) {
        const int step = (int)TTT_LANE(grid->steps[i / TTT_LANE_COUNT], i % TTT_LANE_COUNT);
        const int end = first + grid->line * step;
        bool fits = true;
        for (int bit = first; bit < end && fits; bit += step) {
            fits = bit < TTT_DISC_BITS && (grid->cells >> bit & 1) != 0;
        }
        for (int bit = first; bit < end && fits; bit += step) {
            grid->line_counts[bit]++;
        }
    }
}

TttDiscGrid ttt_disc_grid_for(TttRules rules) {
    assert(ttt_disc_grid_fits(rules) && rules.height >= TTT_MIN_SIDE &&
           rules.height <= TTT_MAX_SIDE);
    TttDiscGrid grid = {.width = rules.width, .height = rules.height, .line = rules.line};
    const int stride = rules.height + 1;
    const int steps[TTT_DIRECTION_COUNT] = {1, stride - 1, stride, stride + 1};
    for (int i = 0; i < TTT_DIRECTION_COUNT; i++) {
        TTT_LANE(grid.steps[i / TTT_LANE_COUNT], i % TTT_LANE_COUNT) = steps[i];
    }
    for (int x = 0; x < rules.width; x++) {
        const TttDiscs column = (((TttDiscs)1 << rules.height) - 1) << (x * stride);
        grid.cells |= column;
        grid.bottom |= (TttDiscs)1 << (x * stride);
        for (int y = 0; y < rules.height; y++) {
            grid.columns[x * stride + y] = column;
        }
    }
    for (int y = rules.height - 1; y >= 0; y -= 2) {
        grid.upper_rows |= grid.bottom << y;
    }
    for (int bit = 0; bit < TTT_DISC_BITS; bit++) {
        count_lines_from(&grid, bit);
    }
    return grid;
}

uint64_t ttt_disc_pos_least_code(const TttDiscGrid *grid, const TttDiscPosition *position) {
    const uint64_t code = ttt_disc_pos_code(grid, position);
    const int stride = grid->height + 1;
    const uint64_t column = ((uint64_t)1 << stride) - 1;
    uint64_t mirrored = 0;
    for (int x = 0; x < grid->width; x++) {
        mirrored = mirrored << stride | (code >> (x * stride) & column);
    }
    return mirrored < code ? mirrored : code;
}

TttDiscPosition ttt_disc_pos_of(const TttDiscGrid *grid, const uint8_t *cells, TttMark turn) {
    TttDiscPosition position = {0};
    for (int x = 0; x < grid->width; x++) {
        for (int y = 0; y < grid->height; y++) {
            const uint8_t mark = cells[(grid->height - 1 - y) * grid->width + x];
            const TttDiscs disc = (TttDiscs)1 << (x * (grid->height + 1) + y);
            position.own |= mark == turn ? disc : 0;
            position.filled |= mark != TTT_EMPTY ? disc : 0;
        }
    }
    const TttDiscs empty = grid->cells & ~position.filled;
    position.own_threats = ttt_discs_threats(grid, position.own, empty);
    position.other_threats = ttt_discs_threats(grid, position.own ^ position.filled, empty);
    position.empty_count = __builtin_popcountll(empty);
    return position;
}
