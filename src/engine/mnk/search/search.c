/* The root: each thread searches it one ply deeper each time, until a limit or a proof. */
#include "search.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "alphabeta.h"
#include "mate_search.h"
#include "parameters.h"
#include "ttt/core/system.h"
#include "ttt/core/thread.h"
#include "vcf.h"

enum {
    MAX_DEPTH = 100,
    FIRST_ASPIRATION_DEPTH = 4,
    FORCED_MOVE_NODES = 4000, /**< Enough to estimate a position whose move is not in doubt. */
    ROOT_VCF_NODES = 2000,
    CLAIMED_VCF_NODES = 20000,
    ROOT_VCF_DIVISOR = 8,    /**< The root's VCF gets at most this part of a node limit. */
    SHORTENING_NODES = 6000, /**< Spent on looking for a quicker win than the first one found. */
    NODES_PER_MS = 2000,     /**< About one thread's speed, to size the table for a time limit. */
    THREADS_DIVISOR = 4,     /**< Threads get this part of the memory, and transpositions half. */
    THREADS_PER_PROCESSOR = 2,
    RESERVE_US = 1000, /**< Kept back from the time limit, for answering. */
};

/** Lets the search go on for at most so many more nodes. */
static void limit_nodes(TttSearchThread *thread, uint64_t nodes) {
    TttBudget *budget = &thread->budget;
    budget->most_nodes = ttt_fewer_nodes(budget->most_nodes, budget->nodes + nodes);
}

/** Returns the first legal, allowed cell where a player would make `flag`, or TTT_NO_CELL. */
static int first_allowed(const TttSearchThread *thread, TttMark mark, unsigned flag) {
    int cell = ttt_pos_first_threat(&thread->pos, mark, flag);
    while (cell != TTT_NO_CELL &&
           (!ttt_task_allows(thread->task, cell) || ttt_pos_is_forbidden(&thread->pos, cell))) {
        cell = ttt_pos_next_threat(&thread->pos, mark, flag, cell);
    }
    return cell;
}

/** Returns the allowed move of a set that the policy likes best, or TTT_NO_CELL. */
static int policy_move(TttSearchThread *thread, const TttNode *root, TttCellSet moves) {
    TttMovePicker *picker = ttt_picker_fill(thread, &root->evaluation, &moves);
    return picker->count > 0 ? ttt_picker_next(picker).cell : TTT_NO_CELL;
}

/** Returns the move to play if there is no time to search. */
static int fallback_move(TttSearchThread *thread, const TttNode *root) {
    TttSearchPosition *pos = &thread->pos;
    int move = first_allowed(thread, ttt_pos_opponent(pos), TTT_MAKES_FIVE);
    if (move == TTT_NO_CELL &&
        ttt_pos_can_make(pos, ttt_pos_opponent(pos), TTT_MAKES_DOUBLE_FOUR)) {
        move = policy_move(thread, root, ttt_threats_defences(pos));
    }
    if (move == TTT_NO_CELL) {
        move = policy_move(thread, root, ttt_pos_near_cells(pos));
    }
    return move != TTT_NO_CELL ? move : policy_move(thread, root, ttt_pos_empty_cells(pos));
}

/** Returns the choice before any search: a static or stored win, or else the fallback move. */
static TttScoredMove first_choice(TttSearchThread *thread, const TttNode *root) {
    const TttSearchTask *task = thread->task;
    const int five = first_allowed(thread, thread->pos.turn, TTT_MAKES_FIVE);
    if (five != TTT_NO_CELL) {
        return (TttScoredMove){.move = five, .score = ttt_mate_score(0, TTT_PLIES_BY_FIVE)};
    }
    const TttMate mate = ttt_threats_static_mate(&thread->pos);
    if (mate.plies > 0 && ttt_task_allows(task, mate.move)) {
        return (TttScoredMove){.move = mate.move, .score = ttt_mate_score(0, mate.plies)};
    }
    const TttTableEntry entry = ttt_shared_table_probe(task->tt, thread->pos.key, 0);
    if (ttt_entry_wins(entry) && entry.move != TTT_NO_CELL && ttt_task_allows(task, entry.move)) {
        return (TttScoredMove){.move = entry.move, .score = entry.score};
    }
    return (TttScoredMove){.move = fallback_move(thread, root), .score = root->evaluation.score};
}

/** Searches the root's moves within a window, the present choice first. */
static int search_root(TttSearchThread *thread, TttNode *root, int alpha, int beta) {
    root->args.alpha = alpha;
    root->args.beta = beta;
    root->entry.move = (int16_t)thread->choice.move;
    return ttt_search_moves(thread, root).score;
}

/** Searches the root in an aspiration window around the last score, which widens on a fail. */
static void aspiration_search(TttSearchThread *thread, TttNode *root) {
    const bool is_early = root->args.depth < FIRST_ASPIRATION_DEPTH * TTT_PLY;
    int below = is_early ? TTT_SCORE_INFINITE : TTT_ASPIRATION_MARGIN;
    int above = below;
    int score = thread->choice.score;
    bool fits = false;
    while (!fits && !thread->budget.is_spent) {
        const bool is_extreme = score > TTT_MAX_EVAL || score < -TTT_MAX_EVAL;
        const int alpha = is_extreme || below > TTT_MAX_EVAL ? -TTT_SCORE_INFINITE : score - below;
        const int beta = is_extreme || above > TTT_MAX_EVAL ? TTT_SCORE_INFINITE : score + above;
        score = search_root(thread, root, alpha, beta);
        below *= score <= alpha ? 3 : 1;
        above *= score >= beta ? 3 : 1;
        fits = (score > alpha && score < beta) || ttt_score_wins(score);
    }
    if (!thread->budget.is_spent) {
        thread->choice.score = score;
    }
}

/** Tells whether the choice is a win, and as quick as any that was claimed. */
static bool meets_claim(const TttSearchThread *thread) {
    const int claimed = thread->task->claimed_plies;
    const int score = thread->choice.score;
    return ttt_score_wins(score) && (claimed == 0 || ttt_score_plies(score) <= claimed);
}

/** Runs a full VCF at the root. An owed win gets more nodes, since VCF lines are not stored. */
static void try_root_vcf(TttSearchThread *thread) {
    const int claimed = thread->task->claimed_plies;
    if (meets_claim(thread) || ttt_threats_static_mate(&thread->pos).plies != 0) {
        return;
    }
    const uint64_t wanted = claimed > 0 ? CLAIMED_VCF_NODES : ROOT_VCF_NODES;
    const uint64_t share = thread->budget.most_nodes / (claimed > 0 ? 2 : ROOT_VCF_DIVISOR);
    const TttMate win = ttt_vcf_search_all(thread, claimed > 0 ? claimed : TTT_MAX_PLY,
                                           ttt_fewer_nodes(wanted, share));
    if (win.plies > 0 && ttt_task_allows(thread->task, win.move)) {
        thread->choice = (TttScoredMove){.move = win.move, .score = ttt_mate_score(0, win.plies)};
    }
}

/** Tells whether a deeper search could change nothing. */
static bool is_decided(const TttSearchThread *thread) {
    const int score = thread->choice.score;
    return ttt_score_loses(score) || score >= ttt_mate_score(0, TTT_PLIES_BY_DOUBLE_FOUR);
}

/** Searches the task's position, and leaves the result in the thread's `choice`. */
static void deepen(TttSearchThread *thread) {
    const TttSearchTask *task = thread->task;
    const TttSearchPosition *pos = &thread->pos;
    assert(pos->ply == 0);
    TttNode root = {0};
    ttt_search_evaluate(thread, &root.evaluation);
    thread->choice = first_choice(thread, &root);
    try_root_vcf(thread);
    if (ttt_pos_can_make(pos, ttt_pos_opponent(pos), TTT_MAKES_FIVE) && task->claimed_plies == 0) {
        limit_nodes(thread, FORCED_MOVE_NODES);
    }
    const int asked = task->limits->depth;
    const int max_depth = asked > 0 && asked < MAX_DEPTH ? asked : MAX_DEPTH;
    for (int depth = 1; depth <= max_depth && !thread->budget.is_spent && !is_decided(thread);
         depth++) {
        // Lazy SMP: helpers search to depths in between, so that their trees differ.
        root.args.depth = depth * TTT_PLY + thread->number * (TTT_PLY / 2 + 1) % (2 * TTT_PLY);
        if (meets_claim(thread)) {
            thread->budget.untimed_nodes = 0;
            limit_nodes(thread, SHORTENING_NODES);
        }
        if (ttt_score_wins(thread->choice.score)) {
            search_root(thread, &root, thread->choice.score, thread->choice.score + 1);
        } else {
            aspiration_search(thread, &root);
        }
        thread->choice.depth = thread->budget.is_spent ? thread->choice.depth : root.args.depth;
    }
}

/** Returns the move that the search expects in the thread's position, or TTT_NO_CELL. */
static int expected_move(TttSearchThread *thread) {
    const TttSearchPosition *pos = &thread->pos;
    const int forced = ttt_threats_static_mate(pos).move;
    if (forced != TTT_NO_CELL && ttt_pos_is_forbidden(pos, forced)) {
        // X may not block, and any other move loses as well as the next.
        const TttCellSet nearby = ttt_pos_near_cells(pos);
        TttNode node = {0};
        ttt_search_evaluate(thread, &node.evaluation);
        return policy_move(thread, &node, nearby);
    }
    return forced != TTT_NO_CELL
               ? forced
               : ttt_shared_table_probe(thread->task->tt, pos->key, pos->ply).move;
}

/** Fills in the judgement's principal variation, from the transposition table. */
static void extract_pv(TttSearchThread *thread, TttJudgement *judgement) {
    TttBoard board = *thread->task->board;
    const int plies = judgement->verdict.plies;
    const int most = plies > 0 && plies < TTT_MAX_VARIATION ? plies : TTT_MAX_VARIATION;
    int move = judgement->best;
    while (judgement->variation_length < most && ttt_board_play(&board, move)) {
        judgement->variation[judgement->variation_length++] = (int16_t)move;
        ttt_pos_make_move(&thread->pos, move);
        move = expected_move(thread);
    }
}

struct TttSearcher {
    TttNetwork network;
    size_t memory;
    TttTables *tables;
    TttSharedTable tt;
    TttSearchThread *threads[TTT_MAX_THREADS];
};

void ttt_claim_note(TttClaim *claim, const TttBoard *board, const TttJudgement *judgement) {
    if (judgement->verdict.value == TTT_WIN) {
        *claim = (TttClaim){.board = *board, .plies = judgement->verdict.plies - 1};
        ttt_board_play(&claim->board, judgement->best);
    }
}

/** Tells whether a board follows from the winning move by at most a reply. */
static bool claim_covers(const TttClaim *claim, const TttBoard *board) {
    const TttBoard *won = &claim->board;
    const int replies = board->turn == won->turn ? 0 : 1;
    bool follows = claim->plies > 0 && ttt_rules_equal(won->rules, board->rules) &&
                   ttt_board_free_count(board) == ttt_board_free_count(won) - replies;
    for (int cell = 0; follows && cell < ttt_rules_cell_count(won->rules); cell++) {
        follows = won->cells[cell] == TTT_EMPTY || board->cells[cell] == won->cells[cell];
    }
    return follows;
}

int ttt_claim_plies(const TttClaim *claim, const TttBoard *board) {
    const bool is_winners_turn = board->turn != claim->board.turn;
    return is_winners_turn && claim_covers(claim, board) ? claim->plies - 1 : 0;
}

TttSearcher *ttt_searcher_create(size_t memory) {
    TttSearcher *searcher = ttt_system_aligned_alloc(_Alignof(TttSearcher), sizeof *searcher);
    if (searcher != NULL) {
        *searcher = (TttSearcher){.memory = memory};
    }
    return searcher;
}

void ttt_searcher_destroy(TttSearcher *searcher) {
    if (searcher == NULL) {
        return;
    }
    for (int i = 0; i < TTT_MAX_THREADS; i++) {
        free(searcher->threads[i]);
    }
    free(searcher->tt.memory);
    free(searcher->tables);
    ttt_system_aligned_free(searcher);
}

/** Builds the tables that a board needs and that are missing. Returns false without memory. */
static bool prepare_tables(TttSearcher *searcher, TttRules rules) {
    if (searcher->tables == NULL || !ttt_rules_equal(searcher->tables->rules, rules)) {
        free(searcher->tables);
        searcher->tables = ttt_tables_create(rules);
        ttt_network_init(&searcher->network, rules);
    }
    return searcher->tables != NULL &&
           (searcher->tt.memory != NULL ||
            ttt_shared_table_init(&searcher->tt, TTT_SEARCH_TABLE_SHAPE, searcher->memory / 2));
}

/** Makes up to `wanted` threads, as the machine allows. Returns how many there are. */
static int prepare_threads(TttSearcher *searcher, int wanted) {
    const size_t affordable = searcher->memory / THREADS_DIVISOR / sizeof(TttSearchThread);
    // With many threads to a processor, some could not even start within the time limit.
    const int useful = wanted > THREADS_PER_PROCESSOR
                           ? ttt_system_processor_count() * THREADS_PER_PROCESSOR
                           : wanted;
    const int most = wanted < useful ? wanted : useful;
    int count = 0;
    while (count == 0 || (count < most && count < TTT_MAX_THREADS && (size_t)count < affordable)) {
        if (searcher->threads[count] == NULL) {
            searcher->threads[count] = calloc(1, sizeof(TttSearchThread));
        }
        if (searcher->threads[count] == NULL) {
            return count;
        }
        count++;
    }
    return count;
}

/** Sets up a task, and the caller's thread for it. Returns its threads, or 0 without memory. */
static int prepare(TttSearcher *searcher, TttSearchTask *task, const TttBudget *budget,
                   bool follows_claim) {
    const TttLimits left = ttt_budget_limits(budget, task->limits);
    const int threads = prepare_threads(searcher, left.threads);
    if (threads == 0 || !prepare_tables(searcher, task->board->rules)) {
        return 0;
    }
    task->tables = searcher->tables;
    task->network = &searcher->network;
    task->tt = &searcher->tt;
    task->budget = ttt_budget_split(budget, threads);
    task->budget.deadline_us -= left.time_ms > 0 ? RESERVE_US : 0;
    ttt_search_begin(searcher->threads[0], task, 0);
    const int time_ms = left.time_ms > 0 ? left.time_ms : TTT_DEFAULT_TIME_MS;
    const uint64_t in_time = (uint64_t)time_ms * (uint64_t)threads * NODES_PER_MS;
    // A node limit clears the transposition table, to be repeatable, unless a win was claimed.
    ttt_shared_table_begin(task->tt, left.nodes > 0 && left.nodes < in_time ? left.nodes : in_time,
                           left.nodes > 0 && !follows_claim);
    return threads;
}

/** Runs a helper's thread. A helper that runs out of nodes leaves the others to use theirs. */
static void run_helper(void *context) {
    TttSearchThread *thread = context;
    ttt_search_begin(thread, thread->task, thread->number);
    deepen(thread);
    if (ttt_score_is_mate(thread->choice.score)) {
        atomic_store(&thread->task->is_over, true);
    }
}

/** Tells whether one choice is better founded than another: by a proof, or a whole ply. */
static bool is_surer(TttScoredMove choice, TttScoredMove other) {
    if (ttt_score_wins(choice.score) || ttt_score_wins(other.score)) {
        return choice.score > other.score;
    }
    return !ttt_score_loses(other.score) &&
           (ttt_score_loses(choice.score) || choice.depth >= other.depth + TTT_PLY);
}

/** Lazy SMP: searches on all threads, which share only the transposition table. */
static TttScoredMove search_together(TttSearcher *searcher, TttSearchTask *task, int threads,
                                     TttBudget *budget) {
    TttThread *helpers[TTT_MAX_THREADS] = {NULL};
    for (int i = 1; i < threads; i++) {
        searcher->threads[i]->task = task;
        searcher->threads[i]->number = i;
        helpers[i] = ttt_thread_start(run_helper, searcher->threads[i], TTT_SEARCH_STACK_SIZE);
    }
    deepen(searcher->threads[0]);
    atomic_store(&task->is_over, true);
    TttScoredMove best = searcher->threads[0]->choice;
    ttt_budget_charge(budget, searcher->threads[0]->budget.nodes);
    for (int i = 1; i < threads; i++) {
        if (helpers[i] != NULL) {
            ttt_thread_join(helpers[i]);
            const TttSearchThread *helper = searcher->threads[i];
            best = is_surer(helper->choice, best) ? helper->choice : best;
            ttt_budget_charge(budget, helper->budget.nodes);
        }
    }
    return best;
}

/** Turns a score into a verdict, by the curve that the network was trained on. */
static TttVerdict verdict_of(int score) {
    if (ttt_score_is_mate(score)) {
        return ttt_verdict_proven(score > 0 ? TTT_WIN : TTT_LOSS, ttt_score_plies(score));
    }
    return (TttVerdict){
        .estimate = (int)((TTT_CERTAIN - 1) * tanh(score / (2.0 * (double)TTT_SCORE_UNIT)))};
}

TttJudgement ttt_searcher_judge(TttSearcher *searcher, const TttBoard *board,
                                const TttLimits *limits, const bool *allowed, TttClaim *claim,
                                TttBudget *budget) {
    TttSearchTask task = {.board = board,
                          .allowed = allowed,
                          .limits = limits,
                          .claimed_plies = claim != NULL ? ttt_claim_plies(claim, board) : 0};
    const int threads =
        prepare(searcher, &task, budget, claim != NULL && claim_covers(claim, board));
    if (threads == 0) {
        return (TttJudgement){.best = TTT_NO_CELL};
    }
    const TttScoredMove choice = search_together(searcher, &task, threads, budget);
    TttJudgement judgement = {
        .best = choice.move, .verdict = verdict_of(choice.score), .depth = choice.depth / TTT_PLY};
    extract_pv(searcher->threads[0], &judgement);
    if (claim != NULL) {
        ttt_claim_note(claim, board, &judgement);
    }
    return judgement;
}

TttAnswer ttt_searcher_wins_within(TttSearcher *searcher, const TttBoard *board, TttMark attacker,
                                   int plies, TttBudget *budget) {
    TttSearchTask task = {.board = board, .limits = &(TttLimits){.threads = 1}};
    if (!ttt_budget_remains(budget) || prepare(searcher, &task, budget, false) == 0) {
        return TTT_UNDECIDED;
    }
    const TttAnswer answer = ttt_mate_search(searcher->threads[0], attacker, plies);
    ttt_budget_charge(budget, searcher->threads[0]->budget.nodes);
    return answer;
}
