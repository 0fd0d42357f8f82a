/* Further threads, which search the same position and fill the shared table (Lazy SMP). */
#pragma once

#include "analysis.h"
#include "ttt/core/thread.h"

/** One such thread. */
typedef struct {
    UtttWorker worker;
    UtttAnalysis analysis;
    TttBudget budget;
    TttThread *thread;
} UtttHelper;

/** All of them. It must stay in one place while they run. */
typedef struct {
    UtttHelper *of;
    int count;
    atomic_bool stop;
} UtttHelpers;

/** Starts so many helpers on an analysis that `leader` has begun, or fewer if the system says no.
 */
void uttt_helpers_start(UtttHelpers *helpers, int count, const UtttWorker *leader,
                        const UtttAnalysis *analysis);

/** Ends the helpers, and returns the nodes that they searched. */
uint64_t uttt_helpers_finish(UtttHelpers *helpers);
