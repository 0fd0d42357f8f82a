#include "threats.h"

#include <assert.h>

void ttt_threats_add(const TttSearchPosition *pos, TttMark mark, unsigned flags, TttCellSet *set) {
    for (int cell = ttt_pos_first_threat(pos, mark, flags); cell != TTT_NO_CELL;
         cell = ttt_pos_next_threat(pos, mark, flags, cell)) {
        ttt_cell_set_add(pos->tables, set, cell);
    }
}

/** Tells whether a player would make a four at a cell, in one direction. */
static bool makes_four(const TttSearchPosition *pos, TttMark mark, int cell, int direction) {
    return ttt_cell_pattern(ttt_pos_state(pos)->patterns[cell], mark, direction) >=
           TTT_PATTERN_CLOSED_FOUR;
}

void ttt_threats_add_spoilers(TttSearchPosition *pos, TttMark mark, int cell, TttCellSet *set) {
    const TttTables *tables = pos->tables;
    if (tables->has_fouls && mark == TTT_X) {
        ttt_pos_add_foul_influences(pos, cell, set);
    }
    for (int i = 0; i < TTT_DIRECTION_COUNT; i++) {
        // A cell that would complete the four would also make a four now, on the same track.
        uint32_t gaps =
            makes_four(pos, mark, cell, i) ? ttt_tracks_gaps_around(&pos->tracks, cell, i) : 0;
        for (; gaps != 0; gaps &= gaps - 1) {
            const int steps = __builtin_ctz(gaps) - tables->indices[cell].place[i];
            const int other = cell + steps * tables->steps[i];
            if (makes_four(pos, mark, other, i)) {
                ttt_cell_set_add(tables, set, other);
            }
        }
    }
}

TttCellSet ttt_threats_defences(TttSearchPosition *pos) {
    const TttMark attacker = ttt_pos_opponent(pos);
    assert(ttt_pos_can_make(pos, attacker, TTT_MAKES_DOUBLE_FOUR));
    TttCellSet defences = ttt_pos_empty_cells(pos);
    for (int cell = ttt_pos_first_threat(pos, attacker, TTT_MAKES_DOUBLE_FOUR); cell != TTT_NO_CELL;
         cell = ttt_pos_next_threat(pos, attacker, TTT_MAKES_DOUBLE_FOUR, cell)) {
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
    return (TttMate){.plies = plies, .move = ttt_pos_first_threat(pos, pos->turn, flag)};
}

/**
 * Tells whether a fork is as sure as it looks. In renju a three of X's may be false; and O's fork
 * may free a forbidden four, or be slower than a four that X may not block.
 */
static bool is_fork_sure(const TttSearchPosition *pos) {
    return !pos->tables->has_fouls ||
           (pos->turn == TTT_O && ttt_pos_state(pos)->fouls.suspect_count == 0);
}

TttMate ttt_threats_static_mate(const TttSearchPosition *pos) {
    const TttMark opponent = ttt_pos_opponent(pos);
    if (ttt_pos_can_make(pos, pos->turn, TTT_MAKES_FIVE)) {
        return win_by(pos, TTT_MAKES_FIVE, TTT_PLIES_BY_FIVE);
    }
    if (ttt_pos_can_make(pos, opponent, TTT_MAKES_FIVE)) {
        const int block = ttt_pos_first_threat(pos, opponent, TTT_MAKES_FIVE);
        const bool is_lost =
            ttt_pos_is_forbidden(pos, block) ||
            ttt_pos_next_threat(pos, opponent, TTT_MAKES_FIVE, block) != TTT_NO_CELL;
        return (TttMate){.plies = is_lost ? -(TTT_PLIES_BY_FIVE + 1) : 0, .move = block};
    }
    if (ttt_pos_is_cramped(pos)) {
        return (TttMate){.move = TTT_NO_CELL};
    }
    if (ttt_pos_can_make(pos, pos->turn, TTT_MAKES_DOUBLE_FOUR)) {
        return win_by(pos, TTT_MAKES_DOUBLE_FOUR, TTT_PLIES_BY_DOUBLE_FOUR);
    }
    // A fork's two lines share no other cell, so only a four could answer both.
    if (ttt_pos_can_make(pos, pos->turn, TTT_MAKES_FORK) &&
        !ttt_pos_can_make(pos, opponent, TTT_MAKES_FOUR) && is_fork_sure(pos)) {
        return win_by(pos, TTT_MAKES_FORK, TTT_PLIES_BY_FORK);
    }
    return (TttMate){.move = TTT_NO_CELL};
}
