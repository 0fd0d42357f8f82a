#include "search.h"

#include <math.h>
#include <stdlib.h>

#include "iterative_deepening.h"
#include "mate_search.h"
#include "parameters.h"
#include "ttt/core/system.h"
#include "ttt/core/thread.h"

enum {
    NODES_PER_MS =
        2000, /**< About one thread's speed, to size the transposition table for a time limit. */
    THREADS_DIVISOR = 4, /**< Threads get this part of the memory, and transpositions half. */
    THREADS_PER_PROCESSOR = 2,
    RESERVE_US = 500, /**< Kept back from the time limit, for answering. */
};

struct TttSearcher {
    size_t memory;
    TttTables *tables;
    TttNetwork *network;
    TttTranspositionTable tt;
    TttSearchThread *threads[TTT_MAX_THREADS];
};

TttSearcher *ttt_searcher_create(size_t memory) {
    TttSearcher *searcher = calloc(1, sizeof *searcher);
    if (searcher != NULL) {
        searcher->memory = memory;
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
    ttt_tt_free(&searcher->tt);
    free(searcher->tables);
    ttt_system_aligned_free(searcher->network);
    free(searcher);
}

/** Builds the tables that a board needs and that are missing. Returns false without memory. */
static bool prepare_tables(TttSearcher *searcher, TttRules rules) {
    if (searcher->network == NULL) {
        searcher->network = ttt_system_aligned_alloc(_Alignof(TttNetwork), sizeof(TttNetwork));
    }
    if (searcher->network != NULL &&
        (searcher->tables == NULL || !ttt_rules_equal(searcher->tables->rules, rules))) {
        free(searcher->tables);
        searcher->tables = ttt_tables_create(rules);
        ttt_network_init(searcher->network, rules);
    }
    return searcher->tables != NULL &&
           (searcher->tt.memory != NULL || ttt_tt_init(&searcher->tt, searcher->memory / 2));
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

/** Sets up a task, and the caller's thread for it. Returns false without memory. */
static bool prepare(TttSearcher *searcher, TttSearchTask *task) {
    const int64_t time_us = (int64_t)task->limits.time_ms * TTT_US_PER_MS;
    task->deadline_us = time_us > 0 ? ttt_system_now_us() + time_us - RESERVE_US : INT64_MAX;
    task->limits.threads = prepare_threads(searcher, task->limits.threads);
    if (task->limits.threads == 0 || !prepare_tables(searcher, task->board->rules)) {
        return false;
    }
    task->tables = searcher->tables;
    task->network = searcher->network;
    task->tt = &searcher->tt;
    ttt_search_begin(searcher->threads[0], task, 0);
    return true;
}

/** Readies the transposition table. A node limit clears it, unless a win is owed. */
static void prepare_tt(const TttSearchTask *task, bool follows_claim) {
    const TttLimits *limits = &task->limits;
    const int time_ms = limits->time_ms > 0 ? limits->time_ms : TTT_DEFAULT_TIME_MS;
    const uint64_t in_time = (uint64_t)time_ms * (uint64_t)limits->threads * NODES_PER_MS;
    const bool is_by_nodes = limits->nodes > 0;
    ttt_tt_begin(task->tt, is_by_nodes && limits->nodes < in_time ? limits->nodes : in_time,
                 is_by_nodes && !follows_claim);
}

/** Runs a helper's thread. A helper that runs out of nodes leaves the others to use theirs. */
static void run_helper(void *context) {
    TttSearchThread *thread = context;
    ttt_search_begin(thread, thread->task, thread->number);
    ttt_iterative_deepening(thread);
    if (ttt_score_wins(thread->choice.score) || ttt_score_loses(thread->choice.score)) {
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

/** Lazy SMP: searches on all threads, which share only the transposition table. Sums the nodes. */
static TttScoredMove search_together(TttSearcher *searcher, TttSearchTask *task, uint64_t *nodes) {
    TttThread *helpers[TTT_MAX_THREADS] = {NULL};
    for (int i = 1; i < task->limits.threads; i++) {
        searcher->threads[i]->task = task;
        searcher->threads[i]->number = i;
        helpers[i] = ttt_thread_start(run_helper, searcher->threads[i], TTT_SEARCH_STACK_SIZE);
    }
    ttt_iterative_deepening(searcher->threads[0]);
    atomic_store(&task->is_over, true);
    TttScoredMove best = searcher->threads[0]->choice;
    *nodes = searcher->threads[0]->nodes;
    for (int i = 1; i < task->limits.threads; i++) {
        if (helpers[i] != NULL) {
            ttt_thread_join(helpers[i]);
            const TttSearchThread *helper = searcher->threads[i];
            best = is_surer(helper->choice, best) ? helper->choice : best;
            *nodes += helper->nodes;
        }
    }
    return best;
}

/** Turns a score into a verdict. An estimate is the chance of winning less that of losing. */
static TttVerdict verdict_of(int score) {
    if (ttt_score_wins(score) || ttt_score_loses(score)) {
        return (TttVerdict){.value = score > 0 ? TTT_WIN : TTT_LOSS,
                            .plies = ttt_score_plies(score),
                            .estimate = score > 0 ? TTT_CERTAIN : -TTT_CERTAIN};
    }
    return (TttVerdict){
        .estimate = (int)((TTT_CERTAIN - 1) * tanh(score / (2.0 * (double)TTT_SCORE_UNIT)))};
}

/** Returns a legal move, for when there is no memory to search with or no move is allowed. */
static TttJudgement any_move(const TttBoard *board) {
    int cell = ttt_rules_cell_count(board->rules) - 1;
    while (cell != TTT_NO_CELL && !ttt_board_can_play(board, cell)) {
        cell--;
    }
    return (TttJudgement){.best = cell, .variation_length = 1, .variation = {(int16_t)cell}};
}

/** Tells whether the task allows any empty cell. */
static bool has_move(const TttSearchTask *task) {
    for (int cell = 0; cell < ttt_rules_cell_count(task->board->rules); cell++) {
        if (ttt_board_can_play(task->board, cell) && ttt_task_allows(task, cell)) {
            return true;
        }
    }
    return false;
}

TttJudgement ttt_searcher_judge(TttSearcher *searcher, const TttBoard *board,
                                const TttLimits *limits, const bool *allowed, TttClaim *claim) {
    const int64_t start_ms = ttt_system_now_ms();
    TttSearchTask task = {.board = board,
                          .allowed = allowed,
                          .limits = *limits,
                          .claimed_plies = claim != NULL ? ttt_claim_plies(claim, board) : 0};
    if (!has_move(&task) || !prepare(searcher, &task)) {
        return any_move(board);
    }
    prepare_tt(&task, claim != NULL && ttt_claim_covers(claim, board));
    TttJudgement judgement = {0};
    const TttScoredMove choice = search_together(searcher, &task, &judgement.nodes);
    judgement.best = choice.move;
    judgement.verdict = verdict_of(choice.score);
    ttt_extract_pv(searcher->threads[0], &judgement);
    judgement.depth = choice.depth / TTT_PLY;
    if (claim != NULL) {
        ttt_claim_note(claim, board, &judgement);
    }
    judgement.ms = (int)(ttt_system_now_ms() - start_ms);
    return judgement;
}

TttAnswer ttt_searcher_wins_within(TttSearcher *searcher, const TttBoard *board, TttMark attacker,
                                   int plies, const TttLimits *limits) {
    TttSearchTask task = {.board = board, .limits = *limits};
    task.limits.threads = 1;
    if (!prepare(searcher, &task)) {
        return TTT_UNDECIDED;
    }
    prepare_tt(&task, false);
    return ttt_mate_search(searcher->threads[0], attacker, plies);
}

uint64_t ttt_searcher_nodes(const TttSearcher *searcher) {
    return searcher->threads[0] != NULL ? searcher->threads[0]->nodes : 0;
}
