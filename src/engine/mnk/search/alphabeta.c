#include "alphabeta.h"

#include "fours.h"
#include "margins.h"

/** Tells whether a query wants an exact score, and not just a yes or a no. */
static bool is_principal(TttQuery query) {
    return query.beta - query.alpha > 1;
}

/** Looks for a win by fours that is quick enough to raise alpha. */
static TttOutlook find_fours(TttThinker *thinker, TttQuery query) {
    const TttField *field = &thinker->field;
    if (!ttt_field_can_make(field, field->turn, TTT_MAKES_FOUR_AND_MORE)) {
        return (TttOutlook){.move = TTT_NO_CELL};
    }
    return ttt_fours_find_win(thinker, TTT_SCORE_WIN - query.alpha - field->ply - 1);
}

/** Scores a position at the end of the search: by the network, unless fours win it. */
static int search_leaf(TttThinker *thinker, TttQuery query) {
    TttImpression impression = {0};
    ttt_thinker_judge(thinker, &impression);
    if (impression.score >= query.beta) {
        return impression.score;
    }
    const TttOutlook win = find_fours(thinker, query);
    return win.plies > 0 ? ttt_score_of_end(thinker->field.ply, win.plies) : impression.score;
}

/** Tells whether what the cache knows answers the query. */
static bool is_answered(TttFinding known, TttQuery query) {
    if ((ttt_finding_wins(known) && known.score > query.alpha) ||
        (ttt_finding_loses(known) && known.score < query.beta)) {
        return true;
    }
    const TttScoreBound needed = known.score >= query.beta ? TTT_BOUND_AT_LEAST : TTT_BOUND_AT_MOST;
    return !is_principal(query) && known.depth >= query.depth && (known.bound & needed) != 0;
}

/** Returns the network's score, corrected by a shallower search if there was one. */
static int best_guess(const TttNode *node) {
    const int guess = node->impression.score;
    const int known = node->known.score;
    const TttScoreBound needed = known > guess ? TTT_BOUND_AT_LEAST : TTT_BOUND_AT_MOST;
    const bool is_guess = !ttt_score_wins(known) && !ttt_score_loses(known);
    return is_guess && (node->known.bound & needed) != 0 ? known : guess;
}

/** Tells whether a guess is so far outside the window that a search is unlikely to matter. */
static bool is_foregone(const TttField *field, TttQuery query, int guess) {
    if (is_principal(query) || ttt_score_wins(query.alpha) || ttt_score_loses(query.beta)) {
        return false;
    }
    const bool is_threatened =
        ttt_field_can_make(field, ttt_field_waiting(field), TTT_MAKES_DOUBLE_FOUR);
    const int lead =
        TTT_STAND_MARGIN * query.depth / TTT_PLY + (is_threatened ? TTT_THREAT_MARGIN : 0);
    const int shortfall = TTT_RESIGN_BASE + TTT_RESIGN_MARGIN * query.depth / TTT_PLY;
    return guess - lead >= query.beta || guess + shortfall <= query.alpha;
}

/** Stores the result of a search, unless it was cut short. Returns its score. */
static int remember(TttThinker *thinker, TttQuery query, TttChoice choice) {
    const int bound = (choice.score > query.alpha ? TTT_BOUND_AT_LEAST : 0) |
                      (choice.score < query.beta ? TTT_BOUND_AT_MOST : 0);
    if (!thinker->must_stop) {
        ttt_cache_store(thinker->task->cache, thinker->field.key, thinker->field.ply,
                        (TttFinding){.score = (int16_t)choice.score,
                                     .move = (int16_t)choice.move,
                                     .depth = (int16_t)query.depth,
                                     .bound = (uint8_t)bound});
    }
    return choice.score;
}

/** Searches a position in which the mover has a choice, and depth is left. */
static int search_inner(TttThinker *thinker, TttQuery query) {
    const TttField *field = &thinker->field;
    TttNode node = {.query = query,
                    .known = ttt_cache_find(thinker->task->cache, field->key, field->ply)};
    if (is_answered(node.known, query)) {
        return node.known.score;
    }
    ttt_thinker_judge(thinker, &node.impression);
    const int guess = best_guess(&node);
    const bool is_settled = is_foregone(field, query, guess);
    if (is_settled && guess >= query.beta) {
        return (guess + query.beta) / 2;
    }
    if (node.known.bound == TTT_BOUND_NONE || ttt_score_wins(query.alpha)) {
        const TttOutlook win = find_fours(thinker, query);
        if (win.plies > 0) {
            const int score = ttt_score_of_end(field->ply, win.plies);
            return remember(thinker, query, (TttChoice){.move = win.move, .score = score});
        }
    }
    if (is_settled) {
        return guess;
    }
    if (node.known.move == TTT_NO_CELL && query.depth > 3 * TTT_PLY) {
        node.query.depth -= TTT_UNKNOWN_REDUCTION;
    }
    return remember(thinker, query, ttt_branches_search(thinker, &node));
}

/** Plays the block that a four forces. It costs no depth. */
static int search_block(TttThinker *thinker, TttQuery query, int block) {
    ttt_thinker_play(thinker, block);
    const int score = -ttt_alphabeta_search(thinker, (TttQuery){.alpha = -query.beta,
                                                                .beta = -query.alpha,
                                                                .depth = query.depth,
                                                                .expects_cut = !query.expects_cut});
    ttt_thinker_undo(thinker);
    return score;
}

int ttt_alphabeta_search(TttThinker *thinker, TttQuery query) {
    const TttField *field = &thinker->field;
    const TttOutlook outlook = ttt_threats_outlook(field);
    if (outlook.plies != 0) {
        return ttt_score_of_end(field->ply, outlook.plies);
    }
    const bool is_alive = ttt_field_can_make(field, TTT_X, TTT_MAKES_ANYTHING) ||
                          ttt_field_can_make(field, TTT_O, TTT_MAKES_ANYTHING);
    if (!is_alive || field->ply >= TTT_MAX_PLY || thinker->must_stop) {
        return 0;
    }
    // No end that is still possible here would be quicker than one already found.
    if (ttt_score_of_end(field->ply, TTT_PLIES_BY_DOUBLE_FOUR) <= query.alpha) {
        return query.alpha;
    }
    if (ttt_score_of_end(field->ply, -TTT_PLIES_BY_DOUBLE_FOUR - 1) >= query.beta) {
        return query.beta;
    }
    if (outlook.move != TTT_NO_CELL) {
        return search_block(thinker, query, outlook.move);
    }
    return query.depth <= 0 ? search_leaf(thinker, query) : search_inner(thinker, query);
}
