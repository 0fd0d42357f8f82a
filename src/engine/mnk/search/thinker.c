#include "thinker.h"

#include <string.h>

#include "ttt/core/random.h"
#include "ttt/core/system.h"

enum { NODES_BETWEEN_LOOKS = 64, NOISE_BITS = 3, KEY_BITS = 64 };

/** Finding a promised win again may take so many nodes, however late the search has begun. */
enum { RECALLING_NODES = 2500 };

void ttt_thinker_begin(TttThinker *thinker, TttSearchTask *task, int number) {
    const uint64_t threads = (uint64_t)task->limits.threads;
    const uint64_t nodes = task->limits.nodes;
    TttRandom random = {.state = task->limits.seed};
    thinker->task = task;
    thinker->number = number;
    thinker->nodes = 0;
    thinker->node_limit = nodes == 0 ? UINT64_MAX : nodes / threads;
    thinker->untimed_nodes = task->promised_plies > 0 && number == 0 ? RECALLING_NODES : 0;
    thinker->noise_key = ttt_random_next(&random) | 1;
    thinker->must_stop = false;
    thinker->choice = (TttChoice){.move = TTT_NO_CELL};
    memset(thinker->history, 0, sizeof thinker->history);
    for (int ply = 0; ply <= TTT_MAX_PLY; ply++) {
        thinker->killers[ply] = TTT_NO_CELL;
    }
    ttt_field_load(&thinker->field, task->atlas, task->board);
    ttt_network_load(task->network, &thinker->field, &thinker->sums);
}

/** Tells whether the time is up, or someone has asked for a stop. */
static bool is_called_off(const TttThinker *thinker) {
    const TttSearchTask *task = thinker->task;
    return atomic_load_explicit(&task->is_over, memory_order_relaxed) ||
           (task->limits.stop != NULL && atomic_load(task->limits.stop)) ||
           (thinker->nodes >= thinker->untimed_nodes && ttt_system_now_us() >= task->deadline_us);
}

void ttt_thinker_play(TttThinker *thinker, int cell) {
    ttt_field_play(&thinker->field, cell);
    thinker->nodes += !thinker->must_stop;
    if (thinker->nodes >= thinker->node_limit ||
        (thinker->nodes % NODES_BETWEEN_LOOKS == 0 && is_called_off(thinker))) {
        thinker->must_stop = true;
    }
}

void ttt_thinker_undo(TttThinker *thinker) {
    ttt_field_undo(&thinker->field);
    if (thinker->sums.known_ply > thinker->field.ply) {
        thinker->sums.known_ply = thinker->field.ply;
    }
}

void ttt_thinker_judge(TttThinker *thinker, TttImpression *impression) {
    ttt_network_judge(thinker->task->network, &thinker->field, &thinker->sums, impression);
    const int noise = (int)(thinker->field.key * thinker->noise_key >> (KEY_BITS - NOISE_BITS));
    impression->score += noise - (1 << (NOISE_BITS - 1));
}

bool ttt_task_allows(const TttSearchTask *task, int cell) {
    return task->allowed == NULL || task->allowed[cell];
}
