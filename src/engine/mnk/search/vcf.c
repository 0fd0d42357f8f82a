#include "vcf.h"

#include <assert.h>
#include <stdlib.h>

enum { MOST_NODES = 200 };

/** One VCF search. */
typedef struct {
    TttSearchThread *thread;
    bool tries_all;     /**< Even a four that makes nothing else is tried. */
    uint64_t last_node; /**< Crowded boards have too many sequences to try them all. */
    TttCellSet *zone;   /**< Collects the cells where a defender's mark might matter; or NULL. */
} Vcf;

static const TttMate NO_WIN = {.move = TTT_NO_CELL};

static TttMate search_vcf(const Vcf *vcf, int plies, int last_four);

/** Adds what renju's rules make part of a step: X's fours that are forbidden, or just allowed. */
static void add_fouls(TttSearchPosition *pos, int four, TttCellSet *zone) {
    const TttFouls *fouls = &ttt_pos_state(pos)->fouls;
    if (pos->turn == TTT_X) {
        ttt_pos_add_foul_influences(pos, four, zone);
    }
    // A four that is forbidden at this step may be allowed as the defender's extra mark.
    for (int i = 0; pos->turn == TTT_O && i < fouls->count; i++) {
        ttt_cell_set_add(pos->tables, zone, fouls->forbidden[i]);
    }
}

/**
 * Adds one step of a VCF to the zone. An extra mark of the defender's can stop the VCF only
 * by taking one of its cells, or by making a four at some step of it.
 */
static void add_step(const Vcf *vcf, int four, int block) {
    TttSearchPosition *pos = &vcf->thread->pos;
    if (vcf->zone == NULL) {
        return;
    }
    if (pos->tables->has_fouls) {
        add_fouls(pos, four, vcf->zone);
    }
    ttt_threats_add(pos, ttt_pos_opponent(pos), TTT_MAKES_FOUR, vcf->zone);
    if (block == TTT_NO_CELL) {
        ttt_threats_add_spoilers(pos, pos->turn, four, vcf->zone);
    } else {
        ttt_cell_set_add(pos->tables, vcf->zone, four);
        ttt_cell_set_add(pos->tables, vcf->zone, block);
    }
}

/** Blocks a four, unless that is forbidden, and goes on. Returns the plies to the win, or 0. */
static int block_four(const Vcf *vcf, int plies, int four, int block) {
    TttSearchThread *thread = vcf->thread;
    if (ttt_pos_is_forbidden(&thread->pos, block)) {
        if (vcf->zone != NULL) {
            ttt_pos_add_foul_influences(&thread->pos, block, vcf->zone);
        }
        return TTT_PLIES_BY_DOUBLE_FOUR;
    }
    ttt_search_make_move(thread, block);
    const int rest = search_vcf(vcf, plies - 2, four).plies;
    ttt_search_unmake_move(thread);
    return rest == 0 ? 0 : rest + 2;
}

/** Plays a four and its forced block, and follows on. The defender has no five left to make. */
static TttMate try_four(const Vcf *vcf, int plies, int four) {
    TttSearchThread *thread = vcf->thread;
    const TttSearchPosition *pos = &thread->pos;
    const TttMark attacker = pos->turn;
    if (ttt_pos_is_cramped(pos)) {
        return NO_WIN;
    }
    if ((ttt_pos_state(pos)->threats[attacker][four] & TTT_MAKES_DOUBLE_FOUR) != 0) {
        add_step(vcf, four, TTT_NO_CELL);
        return (TttMate){.plies = TTT_PLIES_BY_DOUBLE_FOUR, .move = four};
    }
    if (plies < TTT_PLIES_BY_FORK || pos->ply + 2 > TTT_MAX_PLY || thread->budget.is_spent ||
        thread->budget.nodes > vcf->last_node) {
        return NO_WIN;
    }
    ttt_search_make_move(thread, four);
    const int block = ttt_pos_first_threat(pos, attacker, TTT_MAKES_FIVE);
    const int to_win = block_four(vcf, plies, four, block);
    ttt_search_unmake_move(thread);
    if (to_win == 0) {
        return NO_WIN;
    }
    add_step(vcf, four, block);
    return (TttMate){.plies = to_win, .move = four};
}

/** Tells whether a four builds on the last one. Others could as well have been played first. */
static bool builds_on(const TttTables *tables, int four, int last_four) {
    if (last_four == TTT_NO_CELL) {
        return true;
    }
    const int across = abs(ttt_tables_column(tables, four) - ttt_tables_column(tables, last_four));
    const int down = abs(ttt_tables_row(tables, four) - ttt_tables_row(tables, last_four));
    const bool is_in_line = across == 0 || down == 0 || across == down;
    return is_in_line && across < tables->rules.line && down < tables->rules.line;
}

/** Tries the fours: forks first, and then those that build on. */
static TttMate try_fours(const Vcf *vcf, int plies, int last_four) {
    const TttSearchPosition *pos = &vcf->thread->pos;
    const uint8_t *threats = ttt_pos_state(pos)->threats[pos->turn];
    const unsigned fork = TTT_MAKES_FORK;
    TttMate win = NO_WIN;
    for (int cell = ttt_pos_first_threat(pos, pos->turn, fork);
         cell != TTT_NO_CELL && win.plies == 0;
         cell = ttt_pos_next_threat(pos, pos->turn, fork, cell)) {
        if ((threats[cell] & TTT_MAKES_FOUR) != 0) {
            win = try_four(vcf, plies, cell);
        }
    }
    if (plies <= TTT_PLIES_BY_FORK) {
        return win;
    }
    const unsigned wanted = vcf->tries_all ? TTT_MAKES_FOUR : ttt_vcf_promising_fours(pos);
    for (int cell = ttt_pos_first_threat(pos, pos->turn, wanted);
         cell != TTT_NO_CELL && win.plies == 0;
         cell = ttt_pos_next_threat(pos, pos->turn, wanted, cell)) {
        if ((threats[cell] & fork) == 0 && builds_on(pos->tables, cell, last_four)) {
            win = try_four(vcf, plies, cell);
        }
    }
    return win;
}

/** Looks for the rest of a VCF. */
static TttMate search_vcf(const Vcf *vcf, int plies, int last_four) {
    const TttSearchPosition *pos = &vcf->thread->pos;
    if (plies < TTT_PLIES_BY_DOUBLE_FOUR) {
        return NO_WIN;
    }
    if (ttt_pos_can_make(pos, ttt_pos_opponent(pos), TTT_MAKES_FIVE)) {
        // The block made a four. The VCF goes on only if blocking that makes a four too.
        const TttMate mate = ttt_threats_static_mate(pos);
        const uint8_t threats = ttt_pos_state(pos)->threats[pos->turn][mate.move];
        const bool goes_on = mate.plies == 0 && (threats & TTT_MAKES_FOUR) != 0;
        return goes_on ? try_four(vcf, plies, mate.move) : NO_WIN;
    }
    if (ttt_pos_can_make(pos, pos->turn, TTT_MAKES_DOUBLE_FOUR)) {
        return try_four(vcf, plies, ttt_pos_first_threat(pos, pos->turn, TTT_MAKES_DOUBLE_FOUR));
    }
    return try_fours(vcf, plies, last_four);
}

TttMate ttt_vcf_search(TttSearchThread *thread, int plies) {
    assert(!ttt_pos_has_five(&thread->pos));
    const Vcf vcf = {.thread = thread, .last_node = thread->budget.nodes + MOST_NODES};
    return search_vcf(&vcf, plies, TTT_NO_CELL);
}

TttMate ttt_vcf_search_all(TttSearchThread *thread, int plies, uint64_t nodes) {
    const Vcf vcf = {
        .thread = thread, .tries_all = true, .last_node = thread->budget.nodes + nodes};
    return search_vcf(&vcf, plies, TTT_NO_CELL);
}

int ttt_vcf_find_threat(TttSearchThread *thread, int plies, TttCellSet *replies) {
    TttSearchPosition *pos = &thread->pos;
    assert(!ttt_pos_has_five(pos));
    if (plies > TTT_PLIES_BY_DOUBLE_FOUR && !ttt_pos_is_cramped(pos) &&
        ttt_pos_can_make(pos, ttt_pos_opponent(pos), TTT_MAKES_DOUBLE_FOUR)) {
        *replies = ttt_threats_defences(pos);
        return TTT_PLIES_BY_DOUBLE_FOUR + 1;
    }
    *replies = (TttCellSet){0};
    const Vcf vcf = {
        .thread = thread, .last_node = thread->budget.nodes + MOST_NODES, .zone = replies};
    ttt_pos_null_move(pos);
    const TttMate win = search_vcf(&vcf, plies - 1, TTT_NO_CELL);
    ttt_pos_null_move(pos);
    return win.plies == 0 ? 0 : win.plies + 1;
}
