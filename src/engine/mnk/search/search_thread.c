#include "search_thread.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "parameters.h"
#include "ttt/core/random.h"
#include "ttt/core/system.h"

enum { NODES_PER_CLOCK_CHECK = 64, NOISE_BITS = 3, KEY_BITS = 64 };

/** Finding a claimed win again may take so many nodes, however late the search has begun. */
enum { RECALLING_NODES = 2500 };

enum {
    CORRECTION_UNIT = 64, /**< The correction that stands for one point of score. */
    LARGEST_CORRECTION = 80 * CORRECTION_UNIT,
    LARGEST_ERROR = 200,
};

void ttt_search_begin(TttSearchThread *thread, TttSearchTask *task, int number) {
    assert(number < task->limits.threads);
    const uint64_t threads = (uint64_t)task->limits.threads;
    const uint64_t nodes = task->limits.nodes;
    TttRandom random = {.state = task->limits.seed};
    thread->task = task;
    thread->number = number;
    thread->nodes = 0;
    thread->node_limit = nodes == 0 ? UINT64_MAX : nodes / threads;
    thread->untimed_nodes = task->claimed_plies > 0 && number == 0 ? RECALLING_NODES : 0;
    thread->noise_key = ttt_random_next(&random) | 1;
    thread->must_stop = false;
    thread->choice = (TttScoredMove){.move = TTT_NO_CELL};
    memset(thread->history, 0, sizeof thread->history);
    for (int ply = 0; ply <= TTT_MAX_PLY; ply++) {
        thread->killers[ply] = TTT_NO_CELL;
    }
    for (int i = 0; i <= task->tables->cell_count; i++) {
        thread->continuations[TTT_X][i] = (TttContinuation){.countermove = TTT_NO_CELL};
        thread->continuations[TTT_O][i] = (TttContinuation){.countermove = TTT_NO_CELL};
    }
    ttt_pos_load(&thread->pos, task->tables, task->board);
    ttt_accumulator_load(&thread->accumulator, &task->network->features, &thread->pos);
}

/** Tells whether the time is up, or someone has asked for a stop. */
static bool should_stop(const TttSearchThread *thread) {
    const TttSearchTask *task = thread->task;
    return atomic_load_explicit(&task->is_over, memory_order_relaxed) ||
           (task->limits.stop != NULL && atomic_load(task->limits.stop)) ||
           (thread->nodes >= thread->untimed_nodes && ttt_system_now_us() >= task->deadline_us);
}

void ttt_search_make_move(TttSearchThread *thread, int cell) {
    ttt_pos_make_move(&thread->pos, cell);
    thread->nodes += !thread->must_stop;
    if (thread->nodes >= thread->node_limit ||
        (thread->nodes % NODES_PER_CLOCK_CHECK == 0 && should_stop(thread))) {
        thread->must_stop = true;
    }
}

void ttt_search_unmake_move(TttSearchThread *thread) {
    ttt_pos_unmake_move(&thread->pos);
    if (thread->accumulator.known_ply > thread->pos.ply) {
        thread->accumulator.known_ply = thread->pos.ply;
    }
}

void ttt_search_evaluate(TttSearchThread *thread, TttEvaluation *evaluation) {
    ttt_network_evaluate(thread->task->network, &thread->pos, &thread->accumulator, evaluation);
    const int noise = (int)(thread->pos.key * thread->noise_key >> (KEY_BITS - NOISE_BITS));
    evaluation->score += noise - (1 << (NOISE_BITS - 1));
    evaluation->score += ttt_search_continuation(thread)->correction / CORRECTION_UNIT;
}

/** Returns a number, or the nearer of two limits on either side of 0. */
static int clamp(int number, int limit) {
    return abs(number) <= limit ? number : number / abs(number) * limit;
}

void ttt_search_correct(TttSearchThread *thread, int error, int depth) {
    int16_t *correction = &ttt_search_continuation(thread)->correction;
    const int bonus =
        clamp(clamp(error, LARGEST_ERROR) * (depth + TTT_PLY) / (2 * TTT_PLY), LARGEST_CORRECTION);
    *correction = (int16_t)(*correction + bonus - *correction * abs(bonus) / LARGEST_CORRECTION);
}

bool ttt_task_allows(const TttSearchTask *task, int cell) {
    return task->allowed == NULL || task->allowed[cell];
}
