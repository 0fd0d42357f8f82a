#include "helpers.h"

#include "ttt/core/system.h"

/** Is a helper's thread. It leaves the proofs to the leader. */
static void help(void *context) {
    UtttHelper *helper = context;
    UtttAllowance allowance = {.budget = &helper->budget, .search_nodes = UINT64_MAX};
    while (!helper->analysis.is_final) {
        uttt_analysis_step(&helper->worker, &helper->analysis, &allowance);
    }
}

void uttt_helpers_start(UtttHelpers *helpers, int count, const UtttWorker *leader,
                        const UtttAnalysis *analysis) {
    const size_t size = (size_t)count * sizeof(UtttHelper);
    helpers->of = count > 0 ? ttt_system_aligned_alloc(_Alignof(UtttHelper), size) : NULL;
    helpers->count = helpers->of != NULL ? count : 0;
    atomic_init(&helpers->stop, false);
    for (int i = 0; i < helpers->count; i++) {
        UtttHelper *helper = &helpers->of[i];
        helper->worker.network = leader->network;
        helper->worker.table = leader->table;
        helper->analysis = *analysis;
        // Threads at different depths repeat less of each other's work.
        helper->analysis.depth += 1 + i % 2;
        helper->budget = ttt_budget_start(&(TttLimits){.stop = &helpers->stop});
        helper->thread = ttt_thread_start(help, helper, TTT_SEARCH_STACK_SIZE);
    }
}

uint64_t uttt_helpers_finish(UtttHelpers *helpers) {
    uint64_t nodes = 0;
    atomic_store(&helpers->stop, true);
    for (int i = 0; i < helpers->count; i++) {
        ttt_thread_join(helpers->of[i].thread);
        nodes += helpers->of[i].budget.nodes;
    }
    ttt_system_aligned_free(helpers->of);
    return nodes;
}
