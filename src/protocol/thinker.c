#include "thinker.h"

#include <inttypes.h>

#include "ttt/core/system.h"

/** Room for the deepest search, also where a thread's default stack is small. */
enum { STACK_SIZE = 16 * 1024 * 1024 };

/** Finds the move and prints it, after a line on what is proven and what it cost. */
static void *think(void *context) {
    TttThinker *thinker = context;
    const TttJudgement found = ttt_engine_judge(thinker->engine, &thinker->board, &thinker->limits);
    const int width = thinker->board.rules.width;
    (void)fprintf(thinker->output, "MESSAGE value=%s plies=%d nodes=%" PRIu64 " ms=%d\n%d,%d\n",
                  ttt_value_tag(found.verdict.value), found.verdict.plies, found.nodes, found.ms,
                  found.best % width, found.best / width);
    (void)fflush(thinker->output);
    thinker->judgement = found;
    atomic_store(&thinker->has_answered, true);
    return NULL;
}

/** Makes sure of an engine with this much memory. Returns false if there is none to be had. */
static bool prepare_engine(TttThinker *thinker, size_t memory) {
    if (thinker->engine == NULL || thinker->memory != memory) {
        ttt_engine_destroy(thinker->engine);
        thinker->engine = ttt_engine_create(memory);
        thinker->memory = memory;
    }
    return thinker->engine != NULL;
}

bool ttt_thinker_start(TttThinker *thinker, const TttBoard *board, TttLimits limits,
                       size_t memory) {
    pthread_attr_t attributes = {0};
    if (!prepare_engine(thinker, memory) || pthread_attr_init(&attributes) != 0) {
        return false;
    }
    thinker->board = *board;
    thinker->limits = limits;
    thinker->limits.stop = &thinker->must_stop;
    thinker->start_ms = ttt_system_now_ms();
    atomic_store(&thinker->must_stop, false);
    atomic_store(&thinker->has_answered, false);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    thinker->is_started = pthread_create(&thinker->thread, &attributes, think, thinker) == 0;
    pthread_attr_destroy(&attributes);
    return thinker->is_started;
}

void ttt_thinker_hurry(TttThinker *thinker, int least_ms) {
    while (thinker->is_started && !atomic_load(&thinker->has_answered) &&
           ttt_system_now_ms() < thinker->start_ms + least_ms) {
        ttt_system_sleep_ms(1);
    }
    atomic_store(&thinker->must_stop, true);
}

const TttJudgement *ttt_thinker_finish(TttThinker *thinker) {
    if (!thinker->is_started) {
        return NULL;
    }
    pthread_join(thinker->thread, NULL);
    thinker->is_started = false;
    return &thinker->judgement;
}

void ttt_thinker_destroy(TttThinker *thinker) {
    ttt_thinker_finish(thinker);
    ttt_engine_destroy(thinker->engine);
    thinker->engine = NULL;
}
