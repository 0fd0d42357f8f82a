#include "mate_search.h"

#include "vcf.h"

/** Mixed into the hash, to keep each attacker's entries apart from all others in the table. */
static const uint64_t SALTS[TTT_PLAYER_COUNT] = {0x6A09E667F3BCC908, 0xBB67AE8584CAA73B};

static bool wins(TttSearchThread *thread, TttMark attacker, int plies);

/** Tells whether the attacker still wins after a move. */
static bool wins_after(TttSearchThread *thread, TttMark attacker, int plies, int cell) {
    ttt_search_make_move(thread, cell);
    const bool is_won = wins(thread, attacker, plies - 1);
    ttt_search_unmake_move(thread);
    return is_won;
}

/** Tells whether any of the moves gives the mover what it wants: the win, or an escape from it. */
static bool any_succeeds(TttSearchThread *thread, TttMark attacker, int plies,
                         const TttCellSet *moves) {
    const bool wanted = thread->pos.turn == attacker;
    TttEvaluation evaluation = {0};
    ttt_search_evaluate(thread, &evaluation);
    TttMovePicker *picker = ttt_picker_fill(thread, &evaluation, moves);
    while (picker->count > 0 && !thread->budget.is_spent) {
        const int cell = ttt_picker_next(picker).cell;
        if (wins_after(thread, attacker, plies, cell) == wanted) {
            thread->killers[thread->pos.ply] = (int16_t)cell;
            return true;
        }
    }
    return false;
}

/** Tells whether, in renju, a four may win once a move has changed which cells are forbidden. */
static bool may_win_by_a_foul(const TttSearchPosition *pos, TttMark attacker) {
    return pos->tables->has_fouls && (ttt_pos_can_make(pos, attacker, TTT_MAKES_FOUR) ||
                                      (attacker == TTT_X && ttt_pos_state(pos)->fouls.count > 0));
}

/** Tells whether the attacker, who is to move and has no static mate, wins. */
static bool attack(TttSearchThread *thread, int plies) {
    const TttSearchPosition *pos = &thread->pos;
    if (ttt_vcf_search(thread, plies).plies > 0) {
        return true;
    }
    TttCellSet moves = {0};
    if (plies == TTT_PLIES_BY_DOUBLE_FOUR) {
        ttt_threats_add(pos, pos->turn, TTT_MAKES_FOUR, &moves);
    } else if (plies == TTT_PLIES_BY_FORK && !may_win_by_a_foul(pos, pos->turn)) {
        // The next move must be a double four, which only a three or a four can prepare.
        ttt_threats_add(pos, pos->turn, TTT_MAKES_THREE, &moves);
    } else if (ttt_vcf_find_threat(thread, plies, &moves) == 0) {
        moves = ttt_pos_empty_cells(pos);
    }
    return any_succeeds(thread, pos->turn, plies, &moves);
}

/** Tells whether the defender, who is to move, loses whatever it plays. */
static bool defend(TttSearchThread *thread, int plies) {
    const TttSearchPosition *pos = &thread->pos;
    TttCellSet moves = {0};
    if (ttt_vcf_find_threat(thread, plies, &moves) == 0) {
        moves = ttt_pos_empty_cells(pos);
    }
    return !any_succeeds(thread, ttt_pos_opponent(pos), plies, &moves);
}

/** Searches a position in which the mover has a choice, unless the answer is stored. */
static bool wins_by_search(TttSearchThread *thread, TttMark attacker, int plies) {
    const uint64_t key = thread->pos.key ^ SALTS[attacker];
    const TttTableEntry entry = ttt_shared_table_probe(thread->task->tt, key, 0);
    if (entry.bound == TTT_BOUND_LOWER && entry.depth <= plies) {
        return true;
    }
    if (entry.bound == TTT_BOUND_UPPER && entry.depth >= plies) {
        return false;
    }
    const bool is_won =
        thread->pos.turn == attacker ? attack(thread, plies) : defend(thread, plies);
    ttt_search_store(thread, key, 0,
                     (TttTableEntry){.move = TTT_NO_CELL,
                                     .depth = (int16_t)plies,
                                     .bound = is_won ? TTT_BOUND_LOWER : TTT_BOUND_UPPER});
    return is_won;
}

/** Tells whether the attacker has too little on the board to win in so few plies. */
static bool is_out_of_reach(const TttSearchPosition *pos, TttMark attacker, int plies) {
    if (plies <= TTT_PLIES_BY_DOUBLE_FOUR + 1) {
        return plies < TTT_PLIES_BY_DOUBLE_FOUR ||
               !(ttt_pos_can_make(pos, attacker, TTT_MAKES_DOUBLE_FOUR) ||
                 may_win_by_a_foul(pos, attacker));
    }
    const bool is_short = plies <= TTT_PLIES_BY_FORK + 1;
    return !ttt_pos_can_make(pos, attacker, is_short ? TTT_MAKES_THREE : TTT_MAKES_ANYTHING);
}

/** Tells whether the attacker wins within `plies`, the last of which is its own. */
static bool wins(TttSearchThread *thread, TttMark attacker, int plies) {
    const TttSearchPosition *pos = &thread->pos;
    const TttMate mate = ttt_threats_static_mate(pos);
    const int to_win = pos->turn == attacker ? mate.plies : -mate.plies;
    if (to_win != 0) {
        // No static mate hides a quicker win, and whoever is sure to lose cannot force one.
        return to_win > 0 && to_win <= plies;
    }
    thread->budget.is_spent |= pos->ply >= TTT_MAX_PLY;
    if (thread->budget.is_spent || plies < TTT_PLIES_BY_DOUBLE_FOUR) {
        return false;
    }
    if (mate.move != TTT_NO_CELL) {
        return wins_after(thread, attacker, plies, mate.move);
    }
    return !is_out_of_reach(pos, attacker, plies) && wins_by_search(thread, attacker, plies);
}

TttAnswer ttt_mate_search(TttSearchThread *thread, TttMark attacker, int plies) {
    const TttBoard *board = thread->task->board;
    const int empty_count = ttt_board_free_count(board);
    const int most = plies < empty_count ? plies : empty_count;
    bool is_won = false;
    // Short horizons cost next to nothing, and a quick win is far cheaper to find within one.
    for (int horizon = board->turn == attacker ? 1 : 2;
         horizon <= most && !is_won && !thread->budget.is_spent; horizon += 2) {
        is_won = wins(thread, attacker, horizon);
    }
    if (thread->budget.is_spent) {
        return TTT_UNDECIDED;
    }
    return is_won ? TTT_YES : TTT_NO;
}
