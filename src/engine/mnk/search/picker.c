#include "picker.h"

#include <stdlib.h>

#include "margins.h"
#include "vector.h"

enum {
    CELL_SPAN = 1024,
    APPEAL_LIMIT = 1 << 19, /**< Added to an appeal, this makes it positive. */
    HISTORY_LIMIT = 4096,
    HISTORY_STEP = 4, /**< For each unit of depth. */
};

TttPicker *ttt_picker_fill(TttThinker *thinker, const TttImpression *impression,
                           const TttCellSet *moves) {
    const TttField *field = &thinker->field;
    TttPicker *picker = &thinker->pickers[field->ply];
    TttCellList *list = &thinker->scratch;
    ttt_cell_set_list(field->atlas, moves, list);
    ttt_network_rate(thinker->task->network, field, impression, list, picker->ranks);
    const int16_t *history = thinker->history[field->turn];
    const int killer = thinker->killers[field->ply];
    const bool is_filtered = field->ply == 0 && thinker->task->allowed != NULL;
    int count = 0;
    int top_appeal = 0;
    for (int i = 0; i < list->count; i++) {
        const int cell = list->cells[i];
        const int appeal = APPEAL_LIMIT + picker->ranks[i] +
                           history[cell] * TTT_HISTORY_APPEAL / HISTORY_LIMIT +
                           (cell == killer ? TTT_KILLER_APPEAL : 0);
        if (!is_filtered || ttt_task_allows(thinker->task, cell)) {
            picker->ranks[count++] = appeal * CELL_SPAN + cell;
            top_appeal = appeal > top_appeal ? appeal : top_appeal;
        }
    }
    picker->count = count;
    picker->top_appeal = top_appeal;
    return picker;
}

/** Removes the highest rank, and returns it. Both loops are free of branches, to be vectorised. */
TTT_KERNEL int take_highest(TttPicker *picker) {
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

/** Is take_highest for processors with wide vectors. */
TTT_WIDE static int take_highest_wide(TttPicker *picker) {
    return take_highest(picker);
}

TttPick ttt_picker_next(TttPicker *picker) {
    const int rank = ttt_vectors_are_wide() ? take_highest_wide(picker) : take_highest(picker);
    return (TttPick){.cell = rank % CELL_SPAN, .surprise = picker->top_appeal - rank / CELL_SPAN};
}

/** Moves a history towards one of its limits, more slowly as it gets near. */
static void nudge(int16_t *history, int change) {
    *history = (int16_t)(*history + change - *history * abs(change) / HISTORY_LIMIT);
}

void ttt_picker_learn(TttThinker *thinker, int best, const int16_t *tried, int tried_count,
                      int depth) {
    int16_t *history = thinker->history[thinker->field.turn];
    const int most = HISTORY_LIMIT / 2;
    const int change = depth * HISTORY_STEP < most ? depth * HISTORY_STEP : most;
    thinker->killers[thinker->field.ply] = (int16_t)best;
    nudge(&history[best], change);
    for (int i = 0; i < tried_count && tried[i] != best; i++) {
        nudge(&history[tried[i]], -change / 2);
    }
}
