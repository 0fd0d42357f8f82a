#include "fours.h"

#include <stdlib.h>

enum { MOST_NODES = 200 };

/** One look for a run of fours. */
typedef struct {
    TttThinker *thinker;
    unsigned wanted;    /**< The TTT_MAKES flag of the fours that are tried. */
    uint64_t last_node; /**< Crowded boards have too many runs to try them all. */
    TttCellSet *zone;   /**< Collects the cells where a defender's mark might matter; or NULL. */
} Hunt;

static const TttOutlook NO_WIN = {.move = TTT_NO_CELL};

static TttOutlook follow(const Hunt *hunt, int plies, int last_four);

/**
 * Adds one step of a winning run to the zone. An extra mark of the defender's can stop the run only
 * by taking one of its cells, or by making a four at some step of it.
 */
static void add_step(const Hunt *hunt, int four, int block) {
    const TttField *field = &hunt->thinker->field;
    if (hunt->zone == NULL) {
        return;
    }
    ttt_threats_add(field, ttt_field_waiting(field), TTT_MAKES_FOUR, hunt->zone);
    if (block == TTT_NO_CELL) {
        ttt_threats_add_spoilers(field, field->turn, four, hunt->zone);
    } else {
        ttt_cell_set_add(field->atlas, hunt->zone, four);
        ttt_cell_set_add(field->atlas, hunt->zone, block);
    }
}

/** Plays a four and its forced block, and follows on. The defender has no five left to make. */
static TttOutlook try_four(const Hunt *hunt, int plies, int four) {
    TttThinker *thinker = hunt->thinker;
    const TttField *field = &thinker->field;
    const TttMark attacker = field->turn;
    if ((ttt_field_top(field)->threats[attacker][four] & TTT_MAKES_DOUBLE_FOUR) != 0) {
        add_step(hunt, four, TTT_NO_CELL);
        return (TttOutlook){.plies = TTT_PLIES_BY_DOUBLE_FOUR, .move = four};
    }
    if (plies < TTT_PLIES_BY_FORK || field->ply + 2 > TTT_MAX_PLY || thinker->must_stop ||
        thinker->nodes > hunt->last_node) {
        return NO_WIN;
    }
    ttt_thinker_play(thinker, four);
    const int block = ttt_threats_first(field, attacker, TTT_MAKES_FIVE);
    ttt_thinker_play(thinker, block);
    const TttOutlook rest = follow(hunt, plies - 2, four);
    ttt_thinker_undo(thinker);
    ttt_thinker_undo(thinker);
    if (rest.plies == 0) {
        return NO_WIN;
    }
    add_step(hunt, four, block);
    return (TttOutlook){.plies = rest.plies + 2, .move = four};
}

/** Tells whether a four builds on the last one. Others could as well have been played first. */
static bool builds_on(const TttAtlas *atlas, int four, int last_four) {
    if (last_four == TTT_NO_CELL) {
        return true;
    }
    const int across = abs(ttt_atlas_column(atlas, four) - ttt_atlas_column(atlas, last_four));
    const int down = abs(ttt_atlas_row(atlas, four) - ttt_atlas_row(atlas, last_four));
    const bool is_in_line = across == 0 || down == 0 || across == down;
    return is_in_line && across < atlas->rules.line && down < atlas->rules.line;
}

/** Tries the wanted fours: forks first, and then those that build on. */
static TttOutlook try_fours(const Hunt *hunt, int plies, int last_four) {
    const TttField *field = &hunt->thinker->field;
    const uint8_t *threats = ttt_field_top(field)->threats[field->turn];
    const unsigned fork = TTT_MAKES_FORK;
    TttOutlook win = NO_WIN;
    for (int cell = ttt_threats_first(field, field->turn, fork);
         cell != TTT_NO_CELL && win.plies == 0;
         cell = ttt_threats_next(field, field->turn, fork, cell)) {
        if ((threats[cell] & TTT_MAKES_FOUR) != 0) {
            win = try_four(hunt, plies, cell);
        }
    }
    if (plies <= TTT_PLIES_BY_FORK) {
        return win;
    }
    for (int cell = ttt_threats_first(field, field->turn, hunt->wanted);
         cell != TTT_NO_CELL && win.plies == 0;
         cell = ttt_threats_next(field, field->turn, hunt->wanted, cell)) {
        if ((threats[cell] & fork) == 0 && builds_on(field->atlas, cell, last_four)) {
            win = try_four(hunt, plies, cell);
        }
    }
    return win;
}

/** Looks for the rest of a run. */
static TttOutlook follow(const Hunt *hunt, int plies, int last_four) {
    const TttField *field = &hunt->thinker->field;
    if (plies < TTT_PLIES_BY_DOUBLE_FOUR) {
        return NO_WIN;
    }
    if (ttt_field_can_make(field, ttt_field_waiting(field), TTT_MAKES_FIVE)) {
        // The block made a four. The run goes on only if blocking that makes a four too.
        const TttOutlook outlook = ttt_threats_outlook(field);
        const uint8_t threats = ttt_field_top(field)->threats[field->turn][outlook.move];
        const bool goes_on = outlook.plies == 0 && (threats & TTT_MAKES_FOUR) != 0;
        return goes_on ? try_four(hunt, plies, outlook.move) : NO_WIN;
    }
    if (ttt_field_can_make(field, field->turn, TTT_MAKES_DOUBLE_FOUR)) {
        return try_four(hunt, plies, ttt_threats_first(field, field->turn, TTT_MAKES_DOUBLE_FOUR));
    }
    return try_fours(hunt, plies, last_four);
}

TttOutlook ttt_fours_find_win(TttThinker *thinker, int plies) {
    const Hunt hunt = {.thinker = thinker,
                       .wanted = TTT_MAKES_FOUR_AND_MORE,
                       .last_node = thinker->nodes + MOST_NODES};
    return follow(&hunt, plies, TTT_NO_CELL);
}

TttOutlook ttt_fours_find_win_thoroughly(TttThinker *thinker, int plies, uint64_t nodes) {
    const Hunt hunt = {
        .thinker = thinker, .wanted = TTT_MAKES_FOUR, .last_node = thinker->nodes + nodes};
    return follow(&hunt, plies, TTT_NO_CELL);
}

int ttt_fours_find_threat(TttThinker *thinker, int plies, TttCellSet *replies) {
    TttField *field = &thinker->field;
    if (plies > TTT_PLIES_BY_DOUBLE_FOUR &&
        ttt_field_can_make(field, ttt_field_waiting(field), TTT_MAKES_DOUBLE_FOUR)) {
        *replies = ttt_threats_defences(field);
        return TTT_PLIES_BY_DOUBLE_FOUR + 1;
    }
    *replies = (TttCellSet){0};
    const Hunt hunt = {.thinker = thinker,
                       .wanted = TTT_MAKES_FOUR_AND_MORE,
                       .last_node = thinker->nodes + MOST_NODES,
                       .zone = replies};
    ttt_field_pass(field);
    const TttOutlook win = follow(&hunt, plies - 1, TTT_NO_CELL);
    ttt_field_pass(field);
    return win.plies == 0 ? 0 : win.plies + 1;
}
