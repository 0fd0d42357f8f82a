#include "threats.h"

#include <string.h>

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

int ttt_threats_first(const TttField *field, TttMark mark, unsigned flags) {
    return ttt_field_can_make(field, mark, flags) ? ttt_threats_next(field, mark, flags, -1)
                                                  : TTT_NO_CELL;
}

int ttt_threats_next(const TttField *field, TttMark mark, unsigned flags, int cell) {
    const uint8_t *threats = ttt_field_top(field)->threats[mark];
    const int width = sizeof(uint64_t);
    const int skipped = (cell + 1) % width;
    const uint64_t wanted = flags * EVERY_BYTE;
    uint64_t mask = wanted << (skipped * CHAR_BIT);
    for (int first = cell + 1 - skipped; first < field->atlas->cell_count; first += width) {
        const uint64_t found = read_eight(&threats[first]) & mask;
        if (found != 0) {
            return first + __builtin_ctzll(found) / CHAR_BIT;
        }
        mask = wanted;
    }
    return TTT_NO_CELL;
}

void ttt_threats_add(const TttField *field, TttMark mark, unsigned flags, TttCellSet *set) {
    for (int cell = ttt_threats_first(field, mark, flags); cell != TTT_NO_CELL;
         cell = ttt_threats_next(field, mark, flags, cell)) {
        ttt_cell_set_add(field->atlas, set, cell);
    }
}

/** Tells whether a player would make a four at a cell, in one direction. */
static bool makes_four(const TttField *field, TttMark mark, int cell, int direction) {
    const TttShapePair pair = ttt_cell_shapes_pair(ttt_field_top(field)->shapes[cell], direction);
    return (pair >> (mark * TTT_SHAPE_BITS) & TTT_SHAPE_MASK) >= TTT_SHAPE_CLOSED_FOUR;
}

void ttt_threats_add_spoilers(const TttField *field, TttMark mark, int cell, TttCellSet *set) {
    const TttAtlas *atlas = field->atlas;
    for (int i = 0; i < TTT_DIRECTION_COUNT; i++) {
        // A cell that would complete the four would also make a four now, on the same track.
        uint32_t gaps =
            makes_four(field, mark, cell, i) ? ttt_field_gaps_around(field, cell, i) : 0;
        for (; gaps != 0; gaps &= gaps - 1) {
            const int steps = __builtin_ctz(gaps) - atlas->sites[cell].place[i];
            const int other = cell + steps * atlas->steps[i];
            if (makes_four(field, mark, other, i)) {
                ttt_cell_set_add(atlas, set, other);
            }
        }
    }
}

TttCellSet ttt_threats_defences(const TttField *field) {
    const TttMark attacker = ttt_field_waiting(field);
    TttCellSet defences = ttt_field_empty_cells(field);
    for (int cell = ttt_threats_first(field, attacker, TTT_MAKES_DOUBLE_FOUR); cell != TTT_NO_CELL;
         cell = ttt_threats_next(field, attacker, TTT_MAKES_DOUBLE_FOUR, cell)) {
        TttCellSet spoilers = {0};
        ttt_threats_add_spoilers(field, attacker, cell, &spoilers);
        for (int row = 0; row < TTT_MAX_SIDE; row++) {
            defences.rows[row] &= spoilers.rows[row];
        }
    }
    ttt_threats_add(field, field->turn, TTT_MAKES_FOUR, &defences);
    return defences;
}

/** Returns the mover's win by the first cell that makes `flag`. */
static TttOutlook win_by(const TttField *field, unsigned flag, int plies) {
    return (TttOutlook){.plies = plies, .move = ttt_threats_first(field, field->turn, flag)};
}

TttOutlook ttt_threats_outlook(const TttField *field) {
    const TttMark waiting = ttt_field_waiting(field);
    if (ttt_field_can_make(field, field->turn, TTT_MAKES_FIVE)) {
        return win_by(field, TTT_MAKES_FIVE, TTT_PLIES_BY_FIVE);
    }
    if (ttt_field_can_make(field, waiting, TTT_MAKES_FIVE)) {
        const int block = ttt_threats_first(field, waiting, TTT_MAKES_FIVE);
        const bool is_lost = ttt_threats_next(field, waiting, TTT_MAKES_FIVE, block) != TTT_NO_CELL;
        return (TttOutlook){.plies = is_lost ? -(TTT_PLIES_BY_FIVE + 1) : 0, .move = block};
    }
    if (ttt_field_can_make(field, field->turn, TTT_MAKES_DOUBLE_FOUR)) {
        return win_by(field, TTT_MAKES_DOUBLE_FOUR, TTT_PLIES_BY_DOUBLE_FOUR);
    }
    // A fork's two lines share no other cell, so only a four could answer both.
    if (ttt_field_can_make(field, field->turn, TTT_MAKES_FORK) &&
        !ttt_field_can_make(field, waiting, TTT_MAKES_FOUR)) {
        return win_by(field, TTT_MAKES_FORK, TTT_PLIES_BY_FORK);
    }
    return (TttOutlook){.move = TTT_NO_CELL};
}

void ttt_cell_set_list(const TttAtlas *atlas, const TttCellSet *set, TttCellList *list) {
    int count = 0;
    for (int row = 0; row < atlas->rules.height; row++) {
        for (uint32_t columns = set->rows[row]; columns != 0; columns &= columns - 1) {
            list->cells[count++] = (int16_t)(row * atlas->rules.width + __builtin_ctz(columns));
        }
    }
    list->count = count;
}
