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

void ttt_threats_list(const TttField *field, TttMark mark, unsigned flags, TttCellList *list) {
    const uint8_t *threats = ttt_field_top(field)->threats[mark];
    const int end = ttt_field_can_make(field, mark, flags) ? field->atlas->cell_count : 0;
    int count = 0;
    for (int first = 0; first < end; first += (int)sizeof(uint64_t)) {
        uint64_t found = read_eight(&threats[first]) & flags * EVERY_BYTE;
        while (found != 0) {
            const int offset = __builtin_ctzll(found) / CHAR_BIT;
            list->cells[count++] = (int16_t)(first + offset);
            found &= ~((uint64_t)UINT8_MAX << (offset * CHAR_BIT));
        }
    }
    list->count = count;
}

int ttt_threats_first(const TttField *field, TttMark mark, unsigned flags) {
    const uint8_t *threats = ttt_field_top(field)->threats[mark];
    for (int first = 0; first < field->atlas->cell_count; first += (int)sizeof(uint64_t)) {
        const uint64_t found = read_eight(&threats[first]) & flags * EVERY_BYTE;
        if (found != 0) {
            return first + __builtin_ctzll(found) / CHAR_BIT;
        }
    }
    return TTT_NO_CELL;
}

void ttt_threats_add(const TttField *field, TttMark mark, unsigned flags, TttCellSet *set) {
    TttCellList list;
    ttt_threats_list(field, mark, flags, &list);
    for (int i = 0; i < list.count; i++) {
        ttt_cell_set_add(field->atlas, set, list.cells[i]);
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
    TttCellList doubles;
    ttt_threats_list(field, attacker, TTT_MAKES_DOUBLE_FOUR, &doubles);
    TttCellSet defences = ttt_field_empty_cells(field);
    for (int i = 0; i < doubles.count; i++) {
        TttCellSet spoilers = {0};
        ttt_threats_add_spoilers(field, attacker, doubles.cells[i], &spoilers);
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
        TttCellList fives;
        ttt_threats_list(field, waiting, TTT_MAKES_FIVE, &fives);
        return (TttOutlook){.plies = fives.count > 1 ? -(TTT_PLIES_BY_FIVE + 1) : 0,
                            .move = fives.count > 0 ? fives.cells[0] : TTT_NO_CELL};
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
