#include "search_thread.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "ttt/core/number.h"

#include "parameters.h"
#include "ttt/core/random.h"

enum { NOISE_BITS = 3, KEY_BITS = 64 };

/** However late a search has begun, it may take so many nodes; or more, to find a claimed win. */
enum { UNTIMED_NODES = 256, RECALLING_NODES = 2500 };

enum {
    CORRECTION_UNIT = 64, /**< The correction that stands for one point of score. */
    LARGEST_CORRECTION = 80 * CORRECTION_UNIT,
    LARGEST_ERROR = 200,
};

enum {
    CELL_SPAN = 1024,
    POLICY_OFFSET = 1 << 19, /**< Added to a policy score, this makes it positive. */
    HISTORY_LIMIT = 4096,
    HISTORY_STEP = 4, /**< For each unit of depth. */
};

enum {
    PROOF_PRIORITY = 256, /**< Counted as depth, when choosing what to forget. */
    AGE_COST = 64,
};

void ttt_search_begin(TttSearchThread *thread, TttSearchTask *task, int number) {
    TttRandom random = {.state = task->limits->seed};
    thread->task = task;
    thread->number = number;
    thread->budget = task->budget;
    thread->budget.untimed_nodes =
        task->claimed_plies > 0 && number == 0 ? RECALLING_NODES : UNTIMED_NODES;
    thread->noise_key = ttt_random_next(&random) | 1;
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

void ttt_search_make_move(TttSearchThread *thread, int cell) {
    TttBudget *budget = &thread->budget;
    ttt_pos_make_move(&thread->pos, cell);
    // The move that takes the last node is not searched either.
    budget->is_spent = budget->is_spent || !ttt_budget_step(budget) ||
                       budget->nodes == budget->most_nodes ||
                       atomic_load_explicit(&thread->task->is_over, memory_order_relaxed);
}

void ttt_search_unmake_move(TttSearchThread *thread) {
    ttt_pos_unmake_move(&thread->pos);
    if (thread->accumulator.known_ply > thread->pos.ply) {
        thread->accumulator.known_ply = thread->pos.ply;
    }
}

/** Returns the entry of the last move. A position without one has an entry too. */
static TttContinuation *continuation_of(TttSearchThread *thread) {
    return &thread->continuations[thread->pos.turn][ttt_pos_state(&thread->pos)->move + 1];
}

void ttt_search_evaluate(TttSearchThread *thread, TttEvaluation *evaluation) {
    ttt_network_evaluate(thread->task->network, &thread->pos, &thread->accumulator, evaluation);
    const int noise = (int)(thread->pos.key * thread->noise_key >> (KEY_BITS - NOISE_BITS));
    evaluation->score += noise - (1 << (NOISE_BITS - 1));
    evaluation->score += continuation_of(thread)->correction / CORRECTION_UNIT;
}

void ttt_search_correct(TttSearchThread *thread, int error, int depth) {
    int16_t *correction = &continuation_of(thread)->correction;
    const int weighted =
        ttt_clamp(error, -LARGEST_ERROR, LARGEST_ERROR) * (depth + TTT_PLY) / (2 * TTT_PLY);
    const int bonus = ttt_clamp(weighted, -LARGEST_CORRECTION, LARGEST_CORRECTION);
    *correction = (int16_t)(*correction + bonus - *correction * abs(bonus) / LARGEST_CORRECTION);
}

/** Tells whether an entry proves a win or a loss. */
static bool is_proof(TttTableEntry entry) {
    return ttt_entry_wins(entry) || ttt_entry_loses(entry);
}

/** Returns the priority of keeping an entry: deep, proven and recent ones stay. */
static int priority_of(const TttSharedTable *tt, TttTableEntry entry) {
    if (entry.bound == TTT_BOUND_NONE) {
        return INT_MIN;
    }
    const uint8_t searches_ago = (uint8_t)(tt->age - entry.age);
    return entry.depth + (is_proof(entry) ? PROOF_PRIORITY : 0) - searches_ago * AGE_COST;
}

/** Returns the slot for a new entry, or NULL if the position has a better one. */
static TttTableSlot *choose_slot(const TttSharedTable *tt, uint64_t key, TttTableEntry entry) {
    TttTableSlot *bucket = ttt_shared_table_bucket(tt, key);
    TttTableSlot *chosen = bucket;
    int lowest_priority = INT_MAX;
    for (int i = 0; i < TTT_SEARCH_TABLE_SHAPE.bucket_slots; i++) {
        TttTableEntry old = {0};
        if (ttt_slot_read(&bucket[i], &old) == key) {
            const bool is_as_sure = is_proof(entry) && abs(entry.score) >= abs(old.score);
            return is_proof(old) && !is_as_sure ? NULL : &bucket[i];
        }
        if (priority_of(tt, old) < lowest_priority) {
            lowest_priority = priority_of(tt, old);
            chosen = &bucket[i];
        }
    }
    return chosen;
}

void ttt_search_store(const TttSearchThread *thread, uint64_t key, int ply, TttTableEntry entry) {
    assert(entry.bound != TTT_BOUND_NONE);
    entry.score = ttt_score_shifted(entry.score, ply);
    entry.age = thread->task->tt->age;
    TttTableSlot *slot = thread->budget.is_spent ? NULL : choose_slot(thread->task->tt, key, entry);
    if (slot != NULL) {
        ttt_slot_write(slot, key, entry);
    }
}

bool ttt_task_allows(const TttSearchTask *task, int cell) {
    return task->allowed == NULL || task->allowed[cell];
}

TttMovePicker *ttt_picker_fill(TttSearchThread *thread, const TttEvaluation *evaluation,
                               const TttCellSet *moves) {
    const TttSearchPosition *pos = &thread->pos;
    TttMovePicker *picker = &thread->pickers[pos->ply];
    TttCellList *list = &thread->scratch;
    ttt_pos_list_legal(pos, *moves, list);
    ttt_network_policy(thread->task->network, pos, evaluation, list, picker->ranks);
    const int16_t *history = thread->history[pos->turn];
    const int killer = thread->killers[pos->ply];
    const int countermove = continuation_of(thread)->countermove;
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
    continuation_of(thread)->countermove = (int16_t)best;
    update_history(&history[best], change);
    for (int i = 0; i < tried_count && tried[i] != best; i++) {
        update_history(&history[tried[i]], -change / 2);
    }
}
