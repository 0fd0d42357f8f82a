#include "alphabeta.h"

#include "fours.h"
#include "margins.h"
#include "picker.h"

enum {
    REMEMBERED_TRIES = 16,
    SIXTEENTHS = 16,
    LOG_UNIT = 4, /**< Logarithms are counted in quarters. */
    TOP_BIT = 31,
    PROVING_DEPTH = 4 * TTT_PLY,
    HOPELESS_MOVES_FACTOR = 3, /**< So many times more moves are tried while all of them lose. */
};

/** The progress of a search through one node's moves. */
typedef struct {
    TttThinker *thinker;
    const TttNode *node;
    bool is_root;
    bool is_principal;
    int alpha;
    int move_cost; /**< The depth that a move uses up. */
    TttChoice best;
    bool has_skipped; /**< Some move was neither searched nor proven to lose. */
    int tried_count;
    int16_t tried[REMEMBERED_TRIES];
} Branches;

/** Returns about log2 of a positive number, in LOG_UNIT. */
static int rough_log(int number) {
    const int whole = TOP_BIT - __builtin_clz((unsigned)number);
    return whole * LOG_UNIT + (number * LOG_UNIT >> whole) - LOG_UNIT;
}

/** Tells whether no further move needs searching. */
static bool is_finished(const Branches *branches) {
    const int score = branches->best.score;
    const bool has_won = ttt_score_wins(score) && score > branches->node->query.alpha;
    return score >= branches->node->query.beta || has_won || branches->thinker->must_stop;
}

/** Returns the depth by which a late or unlikely move is searched less. */
static int reduction_of(const Branches *branches, TttPick pick) {
    const TttField *field = &branches->thinker->field;
    const TttQuery query = branches->node->query;
    if (branches->tried_count == 0) {
        return 0;
    }
    const int lateness =
        rough_log(branches->tried_count + 1) * rough_log(query.depth / TTT_PLY + 1);
    const uint8_t threats = ttt_field_top(field)->threats[field->turn][pick.cell];
    const int reduction = TTT_LATENESS_REDUCTION * lateness / (2 * LOG_UNIT * LOG_UNIT) +
                          TTT_SURPRISE_REDUCTION * pick.surprise / TTT_APPEAL_UNIT +
                          (query.expects_cut ? TTT_CUT_REDUCTION : 0) -
                          (branches->is_principal ? TTT_PRINCIPAL_RELIEF : 0) -
                          ((threats & TTT_MAKES_OPEN_THREE) != 0 ? TTT_FORCING_RELIEF : 0);
    return reduction > 0 ? reduction : 0;
}

/** Tells whether a move, and all that rank below it, can be left out. */
static bool can_skip(const Branches *branches, int reduction) {
    const int depth = branches->node->query.depth;
    const int most_moves = TTT_BASE_MOVES + TTT_MOVES_PER_PLY * depth / (SIXTEENTHS * TTT_PLY);
    if (branches->is_root || branches->tried_count == 0) {
        return false;
    }
    if (branches->best.score <= TTT_SCORE_HOPELESS) {
        // With depth enough, go on to the last move: only that can prove the loss.
        return depth < PROVING_DEPTH && branches->tried_count >= most_moves * HOPELESS_MOVES_FACTOR;
    }
    return branches->tried_count >= most_moves ||
           depth - branches->move_cost - reduction < -TTT_PRUNING_DEPTH;
}

/** Scores the move just played: cheaply first, and fully only if it may be the best. */
static int score_move(const Branches *branches, int depth, int reduction) {
    TttThinker *thinker = branches->thinker;
    const TttQuery query = branches->node->query;
    const int alpha = branches->alpha;
    TttQuery reply = {.alpha = -alpha - 1, .beta = -alpha, .expects_cut = true};
    int score = alpha + 1;
    if (reduction > 0 && depth > 0) {
        reply.depth = depth - reduction;
        score = -ttt_alphabeta_search(thinker, reply);
    }
    reply.depth = depth;
    if (score > alpha && (!branches->is_principal || branches->tried_count > 0)) {
        reply.expects_cut = !query.expects_cut;
        score = -ttt_alphabeta_search(thinker, reply);
    }
    if (score > alpha && branches->is_principal) {
        reply = (TttQuery){.alpha = -query.beta, .beta = -alpha, .depth = depth};
        score = -ttt_alphabeta_search(thinker, reply);
    }
    return score;
}

/** Makes a root move the choice if it raises alpha, or is the first not proven to lose. */
static void reconsider(const Branches *branches, int cell, int score) {
    TttChoice *choice = &branches->thinker->choice;
    const bool is_way_out = ttt_score_loses(branches->best.score) && !ttt_score_loses(score) &&
                            !ttt_score_wins(branches->alpha);
    if (score > branches->alpha || is_way_out) {
        choice->move = cell;
        // A loss is not proven until the other moves have been searched too.
        choice->score = ttt_score_loses(score) ? TTT_SCORE_HOPELESS : score;
    }
}

/** Searches one move, and keeps it if it is the best so far. */
static void try_move(Branches *branches, TttPick pick, int reduction) {
    TttThinker *thinker = branches->thinker;
    const TttField *field = &thinker->field;
    const int cell = pick.cell;
    const int cost = branches->move_cost + TTT_SURPRISE_COST * pick.surprise / TTT_APPEAL_UNIT;
    const int depth = branches->node->query.depth - cost;
    if (depth > 0) {
        const uint64_t change = field->atlas->keys[field->turn][cell] ^ field->atlas->turn_key;
        ttt_cache_prefetch(thinker->task->cache, field->key ^ change);
    }
    ttt_thinker_play(thinker, cell);
    const int score = score_move(branches, depth, reduction);
    ttt_thinker_undo(thinker);
    if (thinker->must_stop) {
        return;
    }
    if (branches->tried_count < REMEMBERED_TRIES) {
        branches->tried[branches->tried_count] = (int16_t)cell;
    }
    branches->tried_count++;
    if (branches->is_root) {
        reconsider(branches, cell, score);
    }
    branches->best.score = score > branches->best.score ? score : branches->best.score;
    if (score > branches->alpha) {
        branches->alpha = score;
        branches->best.move = cell;
    }
}

/** Searches a set of moves, most promising first, until the rest are not worth it. */
static void try_moves(Branches *branches, const TttCellSet *moves) {
    const TttNode *node = branches->node;
    TttPicker *picker = ttt_picker_fill(branches->thinker, &node->impression, moves);
    while (picker->count > 0 && !branches->has_skipped && !is_finished(branches)) {
        const TttPick pick = ttt_picker_next(picker);
        if (pick.cell != node->known.move) {
            const int reduction = reduction_of(branches, pick);
            branches->has_skipped = can_skip(branches, reduction);
            if (!branches->has_skipped) {
                try_move(branches, pick, reduction);
            }
        }
    }
}

/** Searches the moves near the marks; and the others too, if all of those lose. */
static void try_free_moves(Branches *branches) {
    const TttField *field = &branches->thinker->field;
    const TttCellSet near = ttt_field_near_cells(field);
    try_moves(branches, &near);
    if (ttt_score_loses(branches->best.score) && !branches->has_skipped) {
        TttCellSet far = ttt_field_empty_cells(field);
        for (int row = 0; row < TTT_MAX_SIDE; row++) {
            far.rows[row] &= ~near.rows[row];
        }
        try_moves(branches, &far);
    }
}

/** Returns the plies within which all moves but `replies` lose, or 0 if the mover is free. */
static int find_threat(const Branches *branches, TttCellSet *replies) {
    const TttField *field = &branches->thinker->field;
    if (ttt_field_can_make(field, ttt_field_waiting(field), TTT_MAKES_FIVE)) {
        *replies = (TttCellSet){0};
        ttt_threats_add(field, ttt_field_waiting(field), TTT_MAKES_FIVE, replies);
        return TTT_PLIES_BY_FIVE + 1;
    }
    if (ttt_field_can_make(field, field->turn, TTT_MAKES_FIVE)) {
        return 0;
    }
    // When looking for a quicker end, a slower threat rules no move out.
    const int plies = TTT_SCORE_WIN + branches->node->query.beta - field->ply - 1;
    return ttt_fours_find_threat(branches->thinker, plies, replies);
}

/** Returns the depth that a move uses up: less when a threat leaves little choice. */
static int cost_of_move(int threat_plies) {
    if (threat_plies == 0) {
        return TTT_PLY;
    }
    return threat_plies <= TTT_PLIES_BY_DOUBLE_FOUR + 1 ? TTT_DEFENCE_COST : TTT_REPLY_COST;
}

TttChoice ttt_branches_search(TttThinker *thinker, const TttNode *node) {
    const int ply = thinker->field.ply;
    Branches branches = {.thinker = thinker,
                         .node = node,
                         .is_root = ply == 0,
                         .is_principal = node->query.beta - node->query.alpha > 1,
                         .alpha = node->query.alpha,
                         .best = {.move = node->known.move, .score = -TTT_SCORE_INFINITE}};
    TttCellSet replies = {0};
    const int threat_plies = find_threat(&branches, &replies);
    branches.move_cost = cost_of_move(threat_plies);
    if (node->known.move != TTT_NO_CELL) {
        try_move(&branches, (TttPick){.cell = node->known.move}, 0);
    }
    if (!is_finished(&branches) && threat_plies == 0) {
        try_free_moves(&branches);
    } else if (!is_finished(&branches)) {
        try_moves(&branches, &replies);
        const int of_the_rest = ttt_score_of_end(ply, -threat_plies);
        branches.best.score = of_the_rest > branches.best.score ? of_the_rest : branches.best.score;
    }
    if (branches.has_skipped && ttt_score_loses(branches.best.score)) {
        branches.best.score = TTT_SCORE_HOPELESS;
    }
    if (branches.alpha >= node->query.beta) {
        const int count = branches.tried_count;
        ttt_picker_learn(thinker, branches.best.move, branches.tried,
                         count < REMEMBERED_TRIES ? count : REMEMBERED_TRIES, node->query.depth);
    }
    return branches.best;
}
