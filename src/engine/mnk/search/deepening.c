#include "deepening.h"

#include "alphabeta.h"
#include "fours.h"
#include "margins.h"
#include "picker.h"

enum {
    DEEPEST = 100,
    FIRST_ASPIRING_DEPTH = 4,
    FORCED_MOVE_NODES = 4000, /**< Enough to estimate a position whose move is not in doubt. */
    FOURS_NODES = 2000,
    PROMISED_FOURS_NODES = 20000,
    FOURS_DIVISOR =
        8, /**< Of a node limit, at most this part is spent on the first look for fours. */
    POLISHING_NODES = 6000, /**< Spent on looking for a quicker win than the first one found. */
};

/** Lets the search go on for at most so many more nodes. */
static void wind_down(TttThinker *thinker, uint64_t nodes) {
    if (thinker->nodes + nodes < thinker->node_limit) {
        thinker->node_limit = thinker->nodes + nodes;
    }
}

/** Returns the first allowed cell where a player would make `flag`, or TTT_NO_CELL. */
static int first_allowed(const TttThinker *thinker, TttMark mark, unsigned flag) {
    int cell = ttt_threats_first(&thinker->field, mark, flag);
    while (cell != TTT_NO_CELL && !ttt_task_allows(thinker->task, cell)) {
        cell = ttt_threats_next(&thinker->field, mark, flag, cell);
    }
    return cell;
}

/** Returns the most appealing allowed move of a set, or TTT_NO_CELL. */
static int most_appealing(TttThinker *thinker, const TttNode *root, TttCellSet moves) {
    TttPicker *picker = ttt_picker_fill(thinker, &root->impression, &moves);
    return picker->count > 0 ? ttt_picker_next(picker).cell : TTT_NO_CELL;
}

/** Returns the move to play if there is no time to search. */
static int first_thought(TttThinker *thinker, const TttNode *root) {
    const TttField *field = &thinker->field;
    int move = first_allowed(thinker, ttt_field_waiting(field), TTT_MAKES_FIVE);
    if (move == TTT_NO_CELL &&
        ttt_field_can_make(field, ttt_field_waiting(field), TTT_MAKES_DOUBLE_FOUR)) {
        move = most_appealing(thinker, root, ttt_threats_defences(field));
    }
    if (move == TTT_NO_CELL) {
        move = most_appealing(thinker, root, ttt_field_near_cells(field));
    }
    return move != TTT_NO_CELL ? move : most_appealing(thinker, root, ttt_field_empty_cells(field));
}

/** Returns the choice before any search: a win that is plain or remembered, or else a guess. */
static TttChoice first_choice(TttThinker *thinker, const TttNode *root) {
    const TttSearchTask *task = thinker->task;
    const int five = first_allowed(thinker, thinker->field.turn, TTT_MAKES_FIVE);
    if (five != TTT_NO_CELL) {
        return (TttChoice){.move = five, .score = ttt_score_of_end(0, TTT_PLIES_BY_FIVE)};
    }
    const TttOutlook outlook = ttt_threats_outlook(&thinker->field);
    if (outlook.plies > 0 && ttt_task_allows(task, outlook.move)) {
        return (TttChoice){.move = outlook.move, .score = ttt_score_of_end(0, outlook.plies)};
    }
    const TttFinding known = ttt_cache_find(task->cache, thinker->field.key, 0);
    if (ttt_finding_wins(known) && known.move != TTT_NO_CELL && ttt_task_allows(task, known.move)) {
        return (TttChoice){.move = known.move, .score = known.score};
    }
    return (TttChoice){.move = first_thought(thinker, root), .score = root->impression.score};
}

/** Searches the root's moves within a window, the present choice first. */
static int search_root(TttThinker *thinker, TttNode *root, int alpha, int beta) {
    root->query.alpha = alpha;
    root->query.beta = beta;
    root->known.move = (int16_t)thinker->choice.move;
    return ttt_branches_search(thinker, root).score;
}

/** Searches to the root's depth, in a window around the last score that widens until it fits. */
static void aspire(TttThinker *thinker, TttNode *root) {
    const bool is_early = root->query.depth < FIRST_ASPIRING_DEPTH * TTT_PLY;
    int below = is_early ? TTT_SCORE_INFINITE : TTT_ASPIRATION_MARGIN;
    int above = below;
    int score = thinker->choice.score;
    bool fits = false;
    while (!fits && !thinker->must_stop) {
        const bool is_extreme = score > TTT_MAX_GUESS || score < -TTT_MAX_GUESS;
        const int alpha = is_extreme || below > TTT_MAX_GUESS ? -TTT_SCORE_INFINITE : score - below;
        const int beta = is_extreme || above > TTT_MAX_GUESS ? TTT_SCORE_INFINITE : score + above;
        score = search_root(thinker, root, alpha, beta);
        below *= score <= alpha ? 3 : 1;
        above *= score >= beta ? 3 : 1;
        fits = (score > alpha && score < beta) || ttt_score_wins(score);
    }
    if (!thinker->must_stop) {
        thinker->choice.score = score;
    }
}

/** Tells whether the choice is a win, and as quick as any that was promised. */
static bool keeps_promise(const TttThinker *thinker) {
    const int promised = thinker->task->promised_plies;
    const int score = thinker->choice.score;
    return ttt_score_wins(score) && (promised == 0 || ttt_score_plies(score) <= promised);
}

/** Looks hard for a run of fours: above all if a win is owed, for the cache keeps no runs. */
static void try_fours(TttThinker *thinker) {
    const int promised = thinker->task->promised_plies;
    if (keeps_promise(thinker) || ttt_threats_outlook(&thinker->field).plies != 0) {
        return;
    }
    const uint64_t wanted = promised > 0 ? PROMISED_FOURS_NODES : FOURS_NODES;
    const uint64_t share = thinker->node_limit / (promised > 0 ? 2 : FOURS_DIVISOR);
    const TttOutlook win = ttt_fours_find_win_thoroughly(
        thinker, promised > 0 ? promised : TTT_MAX_PLY, wanted < share ? wanted : share);
    if (win.plies > 0 && ttt_task_allows(thinker->task, win.move)) {
        thinker->choice = (TttChoice){.move = win.move, .score = ttt_score_of_end(0, win.plies)};
    }
}

/** Tells whether a deeper search could change nothing. */
static bool is_decided(const TttThinker *thinker) {
    const int score = thinker->choice.score;
    return ttt_score_loses(score) || score >= ttt_score_of_end(0, TTT_PLIES_BY_DOUBLE_FOUR);
}

void ttt_deepening_run(TttThinker *thinker) {
    const TttSearchTask *task = thinker->task;
    const TttField *field = &thinker->field;
    TttNode root = {0};
    ttt_thinker_judge(thinker, &root.impression);
    thinker->choice = first_choice(thinker, &root);
    try_fours(thinker);
    if (ttt_field_can_make(field, ttt_field_waiting(field), TTT_MAKES_FIVE) &&
        task->promised_plies == 0) {
        wind_down(thinker, FORCED_MOVE_NODES);
    }
    const int asked = task->limits.depth;
    const int deepest = asked > 0 && asked < DEEPEST ? asked : DEEPEST;
    for (int depth = 1; depth <= deepest && !thinker->must_stop && !is_decided(thinker); depth++) {
        // Helpers search to depths in between, so that they do not all walk the same tree.
        root.query.depth = depth * TTT_PLY + thinker->number * (TTT_PLY / 2 + 1) % (2 * TTT_PLY);
        if (keeps_promise(thinker)) {
            thinker->untimed_nodes = 0;
            wind_down(thinker, POLISHING_NODES);
        }
        if (ttt_score_wins(thinker->choice.score)) {
            search_root(thinker, &root, thinker->choice.score, thinker->choice.score + 1);
        } else {
            aspire(thinker, &root);
        }
        thinker->choice.depth = thinker->must_stop ? thinker->choice.depth : root.query.depth;
    }
}

/** Returns the move that the search expects in the thinker's position, or TTT_NO_CELL. */
static int expected_move(const TttThinker *thinker) {
    const TttField *field = &thinker->field;
    const int plain = ttt_threats_outlook(field).move;
    return plain != TTT_NO_CELL ? plain
                                : ttt_cache_find(thinker->task->cache, field->key, field->ply).move;
}

void ttt_deepening_trace(TttThinker *thinker, TttJudgement *judgement) {
    TttBoard board = *thinker->task->board;
    const int plies = judgement->verdict.plies;
    const int most = plies > 0 && plies < TTT_MAX_VARIATION ? plies : TTT_MAX_VARIATION;
    int move = judgement->best;
    while (judgement->variation_length < most && ttt_board_play(&board, move)) {
        judgement->variation[judgement->variation_length++] = (int16_t)move;
        ttt_field_play(&thinker->field, move);
        move = expected_move(thinker);
    }
}
