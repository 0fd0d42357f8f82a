#include "horizon.h"

#include "fours.h"
#include "picker.h"

/** Set these findings apart from the selective search's, and each attacker's from the other's. */
static const uint64_t SALTS[TTT_PLAYER_COUNT] = {0x6A09E667F3BCC908, 0xBB67AE8584CAA73B};

static bool wins(TttThinker *thinker, TttMark attacker, int plies);

/** Tells whether the attacker still wins after a move. */
static bool wins_after(TttThinker *thinker, TttMark attacker, int plies, int cell) {
    ttt_thinker_play(thinker, cell);
    const bool is_won = wins(thinker, attacker, plies - 1);
    ttt_thinker_undo(thinker);
    return is_won;
}

/** Tells whether any of the moves gives the mover what it wants: the win, or an escape from it. */
static bool any_succeeds(TttThinker *thinker, TttMark attacker, int plies,
                         const TttCellSet *moves) {
    const bool wanted = thinker->field.turn == attacker;
    TttImpression impression = {0};
    ttt_thinker_judge(thinker, &impression);
    TttPicker *picker = ttt_picker_fill(thinker, &impression, moves);
    while (picker->count > 0 && !thinker->must_stop) {
        const int cell = ttt_picker_next(picker).cell;
        if (wins_after(thinker, attacker, plies, cell) == wanted) {
            thinker->killers[thinker->field.ply] = (int16_t)cell;
            return true;
        }
    }
    return false;
}

/** Tells whether the attacker, who is to move and has no double four to make, wins. */
static bool attack(TttThinker *thinker, int plies) {
    const TttField *field = &thinker->field;
    if (ttt_fours_find_win(thinker, plies).plies > 0) {
        return true;
    }
    TttCellSet moves = {0};
    if (plies == TTT_PLIES_BY_FORK) {
        // The next move must be a double four, which only a three or a four can prepare.
        ttt_threats_add(field, field->turn, TTT_MAKES_THREE, &moves);
    } else if (ttt_fours_find_threat(thinker, plies, &moves) == 0) {
        moves = ttt_field_empty_cells(field);
    }
    return any_succeeds(thinker, field->turn, plies, &moves);
}

/** Tells whether the defender, who is to move, loses whatever it plays. */
static bool defend(TttThinker *thinker, int plies) {
    const TttField *field = &thinker->field;
    TttCellSet moves = {0};
    if (ttt_fours_find_threat(thinker, plies, &moves) == 0) {
        moves = ttt_field_empty_cells(field);
    }
    return !any_succeeds(thinker, ttt_field_waiting(field), plies, &moves);
}

/** Searches a position in which the mover has a choice, unless the answer is remembered. */
static bool wins_by_search(TttThinker *thinker, TttMark attacker, int plies) {
    TttCache *cache = thinker->task->cache;
    const uint64_t key = thinker->field.key ^ SALTS[attacker];
    const TttFinding known = ttt_cache_find(cache, key, 0);
    if (known.bound == TTT_BOUND_AT_LEAST && known.depth <= plies) {
        return true;
    }
    if (known.bound == TTT_BOUND_AT_MOST && known.depth >= plies) {
        return false;
    }
    const bool is_won =
        thinker->field.turn == attacker ? attack(thinker, plies) : defend(thinker, plies);
    if (!thinker->must_stop) {
        ttt_cache_store(cache, key, 0,
                        (TttFinding){.move = TTT_NO_CELL,
                                     .depth = (int16_t)plies,
                                     .bound = is_won ? TTT_BOUND_AT_LEAST : TTT_BOUND_AT_MOST});
    }
    return is_won;
}

/** Tells whether the attacker has too little on the board to win in so few plies. */
static bool is_out_of_reach(const TttField *field, TttMark attacker, int plies) {
    if (plies <= TTT_PLIES_BY_DOUBLE_FOUR + 1) {
        return plies < TTT_PLIES_BY_DOUBLE_FOUR ||
               !ttt_field_can_make(field, attacker, TTT_MAKES_DOUBLE_FOUR);
    }
    const bool is_short = plies <= TTT_PLIES_BY_FORK + 1;
    return !ttt_field_can_make(field, attacker, is_short ? TTT_MAKES_THREE : TTT_MAKES_ANYTHING);
}

/** Tells whether the attacker wins within `plies`, the last of which is its own. */
static bool wins(TttThinker *thinker, TttMark attacker, int plies) {
    const TttField *field = &thinker->field;
    const TttOutlook outlook = ttt_threats_outlook(field);
    const int to_win = field->turn == attacker ? outlook.plies : -outlook.plies;
    if (to_win != 0) {
        // No outlook hides a quicker win, and whoever is sure to lose cannot force one.
        return to_win > 0 && to_win <= plies;
    }
    thinker->must_stop |= field->ply >= TTT_MAX_PLY;
    if (thinker->must_stop || plies < TTT_PLIES_BY_DOUBLE_FOUR) {
        return false;
    }
    if (outlook.move != TTT_NO_CELL) {
        return wins_after(thinker, attacker, plies, outlook.move);
    }
    return !is_out_of_reach(field, attacker, plies) && wins_by_search(thinker, attacker, plies);
}

TttAnswer ttt_horizon_wins_within(TttThinker *thinker, TttMark attacker, int plies) {
    const TttBoard *board = thinker->task->board;
    const int empty_count = thinker->field.atlas->cell_count - board->move_count;
    const int most = plies < empty_count ? plies : empty_count;
    bool is_won = false;
    // Short horizons cost next to nothing, and a quick win is far cheaper to find within one.
    for (int horizon = board->turn == attacker ? 1 : 2;
         horizon <= most && !is_won && !thinker->must_stop; horizon += 2) {
        is_won = wins(thinker, attacker, horizon);
    }
    if (thinker->must_stop) {
        return TTT_UNDECIDED;
    }
    return is_won ? TTT_YES : TTT_NO;
}
