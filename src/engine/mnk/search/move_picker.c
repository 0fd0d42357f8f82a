#include "move_picker.h"

#include <assert.h>
#include <stdlib.h>

#include "../../simd.h"
#include "parameters.h"

enum {
    CELL_SPAN = 1024,
    POLICY_OFFSET = 1 << 19, /**< Added to a policy score, this makes it positive. */
    HISTORY_LIMIT = 4096,
    HISTORY_STEP = 4, /**< For each unit of depth. */
};

TttMovePicker *ttt_picker_fill(TttSearchThread *thread, const TttEvaluation *evaluation,
                               const TttCellSet *moves) {
    const TttSearchPosition *pos = &thread->pos;
    TttMovePicker *picker = &thread->pickers[pos->ply];
    TttCellList *list = &thread->scratch;
    TttCellSet legal = *moves;
    ttt_pos_drop_forbidden(pos, &legal);
    ttt_cell_set_list(pos->tables, &legal, list);
    ttt_network_policy(thread->task->network, pos, evaluation, list, picker->ranks);
    const int16_t *history = thread->history[pos->turn];
    const int killer = thread->killers[pos->ply];
    const int countermove = ttt_search_continuation(thread)->countermove;
    const bool is_filtered = pos->ply == 0 && thread->task->allowed != NULL;
    int count = 0;
    int best_policy = 0;
    for (int i = 0; i < list->count; i++) {
        const int cell = list->cells[i];
        const int policy =
            POLICY_OFFSET + picker->ranks[i] + history[cell] * TTT_HISTORY_BONUS / HISTORY_LIMIT +
            (cell == countermove ? TTT_COUNTER_BONUS : 0) + (cell == killer ? TTT_KILLER_BONUS : 0);
        if (!is_filtered || ttt_task_allows(thread->task, cell)) {
            picker->ranks[count++] = policy * CELL_SPAN + cell;
            best_policy = policy > best_policy ? policy : best_policy;
        }
    }
    picker->count = count;
    picker->best_policy = best_policy;
    return picker;
}

/** Removes the highest rank, and returns it. Both loops are free of branches, to be vectorised. */
TTT_KERNEL int take_highest(TttMovePicker *picker) {
    const int count = --picker->count;
    const int last = picker->ranks[count];
    int highest = last;
    for (int i = 0; i < count; i++) {
        highest = picker->ranks[i] > highest ? picker->ranks[i] : highest;
    }
    for (int i = 0; i < count; i++) {
        picker->ranks[i] += picker->ranks[i] == highest ? last - highest : 0;
    }
    return highest;
}

/** Runs take_highest, compiled for AVX2. */
TTT_AVX2 static int take_highest_avx2(TttMovePicker *picker) {
    return take_highest(picker);
}

TttPick ttt_picker_next(TttMovePicker *picker) {
    assert(picker->count > 0);
    const int rank = ttt_has_avx2() ? take_highest_avx2(picker) : take_highest(picker);
    return (TttPick){.cell = rank % CELL_SPAN,
                     .policy_gap = picker->best_policy - rank / CELL_SPAN};
}

/** Moves a history towards one of its limits, more slowly as it gets near. */
static void update_history(int16_t *history, int change) {
    *history = (int16_t)(*history + change - *history * abs(change) / HISTORY_LIMIT);
}

void ttt_picker_update_history(TttSearchThread *thread, int best, const int16_t *tried,
                               int tried_count, int depth) {
    int16_t *history = thread->history[thread->pos.turn];
    const int most = HISTORY_LIMIT / 2;
    const int change = depth * HISTORY_STEP < most ? depth * HISTORY_STEP : most;
    thread->killers[thread->pos.ply] = (int16_t)best;
    ttt_search_continuation(thread)->countermove = (int16_t)best;
    update_history(&history[best], change);
    for (int i = 0; i < tried_count && tried[i] != best; i++) {
        update_history(&history[tried[i]], -change / 2);
    }
}
