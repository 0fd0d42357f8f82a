#include "threats.h"

#include <assert.h>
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

int ttt_threats_first(const TttSearchPosition *pos, TttMark mark, unsigned flags) {
    return ttt_pos_can_make(pos, mark, flags) ? ttt_threats_next(pos, mark, flags, -1)
                                              : TTT_NO_CELL;
}

int ttt_threats_next(const TttSearchPosition *pos, TttMark mark, unsigned flags, int cell) {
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

void ttt_threats_add(const TttSearchPosition *pos, TttMark mark, unsigned flags, TttCellSet *set) {
    for (int cell = ttt_threats_first(pos, mark, flags); cell != TTT_NO_CELL;
         cell = ttt_threats_next(pos, mark, flags, cell)) {
        ttt_cell_set_add(pos->tables, set, cell);
    }
}

/** Tells whether a player would make a four at a cell, in one direction. */
static bool makes_four(const TttSearchPosition *pos, TttMark mark, int cell, int direction) {
    const TttPatternPair pair =
        ttt_cell_patterns_pair(ttt_pos_state(pos)->patterns[cell], direction);
    return (pair >> (mark * TTT_PATTERN_BITS) & TTT_PATTERN_MASK) >= TTT_PATTERN_CLOSED_FOUR;
}

void ttt_threats_add_spoilers(const TttSearchPosition *pos, TttMark mark, int cell,
                              TttCellSet *set) {
    const TttTables *tables = pos->tables;
    for (int i = 0; i < TTT_DIRECTION_COUNT; i++) {
        // A cell that would complete the four would also make a four now, on the same track.
        uint32_t gaps = makes_four(pos, mark, cell, i) ? ttt_pos_gaps_around(pos, cell, i) : 0;
        for (; gaps != 0; gaps &= gaps - 1) {
            const int steps = __builtin_ctz(gaps) - tables->indices[cell].place[i];
            const int other = cell + steps * tables->steps[i];
            if (makes_four(pos, mark, other, i)) {
                ttt_cell_set_add(tables, set, other);
            }
        }
    }
}

TttCellSet ttt_threats_defences(const TttSearchPosition *pos) {
    const TttMark attacker = ttt_pos_opponent(pos);
    assert(ttt_pos_can_make(pos, attacker, TTT_MAKES_DOUBLE_FOUR));
    TttCellSet defences = ttt_pos_empty_cells(pos);
    for (int cell = ttt_threats_first(pos, attacker, TTT_MAKES_DOUBLE_FOUR); cell != TTT_NO_CELL;
         cell = ttt_threats_next(pos, attacker, TTT_MAKES_DOUBLE_FOUR, cell)) {
        TttCellSet spoilers = {0};
        ttt_threats_add_spoilers(pos, attacker, cell, &spoilers);
        for (int row = 0; row < TTT_MAX_SIDE; row++) {
            defences.rows[row] &= spoilers.rows[row];
        }
    }
    ttt_threats_add(pos, pos->turn, TTT_MAKES_FOUR, &defences);
    return defences;
}

/** Returns the mover's win by the first cell that makes `flag`. */
static TttMate win_by(const TttSearchPosition *pos, unsigned flag, int plies) {
    return (TttMate){.plies = plies, .move = ttt_threats_first(pos, pos->turn, flag)};
}

TttMate ttt_threats_static_mate(const TttSearchPosition *pos) {
    const TttMark opponent = ttt_pos_opponent(pos);
    if (ttt_pos_can_make(pos, pos->turn, TTT_MAKES_FIVE)) {
        return win_by(pos, TTT_MAKES_FIVE, TTT_PLIES_BY_FIVE);
    }
    if (ttt_pos_can_make(pos, opponent, TTT_MAKES_FIVE)) {
        const int block = ttt_threats_first(pos, opponent, TTT_MAKES_FIVE);
        const bool is_lost = ttt_threats_next(pos, opponent, TTT_MAKES_FIVE, block) != TTT_NO_CELL;
        return (TttMate){.plies = is_lost ? -(TTT_PLIES_BY_FIVE + 1) : 0, .move = block};
    }
    if (ttt_pos_can_make(pos, pos->turn, TTT_MAKES_DOUBLE_FOUR)) {
        return win_by(pos, TTT_MAKES_DOUBLE_FOUR, TTT_PLIES_BY_DOUBLE_FOUR);
    }
    // A fork's two lines share no other cell, so only a four could answer both.
    if (ttt_pos_can_make(pos, pos->turn, TTT_MAKES_FORK) &&
        !ttt_pos_can_make(pos, opponent, TTT_MAKES_FOUR)) {
        return win_by(pos, TTT_MAKES_FORK, TTT_PLIES_BY_FORK);
    }
    return (TttMate){.move = TTT_NO_CELL};
}

void ttt_cell_set_list(const TttTables *tables, const TttCellSet *set, TttCellList *list) {
    int count = 0;
    for (int row = 0; row < tables->rules.height; row++) {
        for (uint32_t columns = set->rows[row]; columns != 0; columns &= columns - 1) {
            list->cells[count++] = (int16_t)(row * tables->rules.width + __builtin_ctz(columns));
        }
    }
    list->count = count;
}
