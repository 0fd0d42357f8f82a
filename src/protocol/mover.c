#include "mover.h"

#include <inttypes.h>

#include "ttt/core/system.h"

/** Room for the deepest search, also where a thread's default stack is small. */
enum { STACK_SIZE = 16 * 1024 * 1024 };

/** Finds the move and prints it, after a line on what is proven and what it cost. */
static void *think(void *context) {
    TttMover *mover = context;
    const TttJudgement found = ttt_engine_judge(mover->engine, &mover->board, &mover->limits);
    const int width = mover->board.rules.width;
    (void)fprintf(mover->output, "MESSAGE value=%s plies=%d nodes=%" PRIu64 " ms=%d\n%d,%d\n",
                  ttt_value_tag(found.verdict.value), found.verdict.plies, found.nodes, found.ms,
                  found.best % width, found.best / width);
    (void)fflush(mover->output);
    mover->judgement = found;
    atomic_store(&mover->has_answered, true);
    return NULL;
}

/** Makes sure of an engine with this much memory. Returns false if there is none to be had. */
static bool prepare_engine(TttMover *mover, size_t memory) {
    if (mover->engine == NULL || mover->memory != memory) {
        ttt_engine_destroy(mover->engine);
        mover->engine = ttt_engine_create(memory);
        mover->memory = memory;
    }
    return mover->engine != NULL;
}

bool ttt_mover_start(TttMover *mover, const TttBoard *board, TttLimits limits, size_t memory) {
    pthread_attr_t attributes = {0};
    if (!prepare_engine(mover, memory) || pthread_attr_init(&attributes) != 0) {
        return false;
    }
    mover->board = *board;
    mover->limits = limits;
    mover->limits.stop = &mover->must_stop;
    mover->start_ms = ttt_system_now_ms();
    atomic_store(&mover->must_stop, false);
    atomic_store(&mover->has_answered, false);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    mover->is_started = pthread_create(&mover->thread, &attributes, think, mover) == 0;
    pthread_attr_destroy(&attributes);
    return mover->is_started;
}

void ttt_mover_hurry(TttMover *mover, int least_ms) {
    while (mover->is_started && !atomic_load(&mover->has_answered) &&
           ttt_system_now_ms() < mover->start_ms + least_ms) {
        ttt_system_sleep_ms(1);
    }
    atomic_store(&mover->must_stop, true);
}

const TttJudgement *ttt_mover_finish(TttMover *mover) {
    if (!mover->is_started) {
        return NULL;
    }
    pthread_join(mover->thread, NULL);
    mover->is_started = false;
    return &mover->judgement;
}

void ttt_mover_destroy(TttMover *mover) {
    ttt_mover_finish(mover);
    ttt_engine_destroy(mover->engine);
    mover->engine = NULL;
}
