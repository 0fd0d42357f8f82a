#include "search_thread.h"

enum { NODES_PER_BATCH = 256 };

UtttFrame *uttt_thread_begin(UtttThread *thread, const UtttPosition *root, TttBudget *budget) {
    UtttFrame *frame = thread->frames;
    thread->budget = budget;
    thread->batch = 0;
    thread->batch_left = 0;
    thread->is_stopped = false;
    frame->position = *root;
    frame->ply = 0;
    frame->has_sums[0] = false;
    frame->has_sums[1] = false;
    return frame;
}

void uttt_thread_end(UtttThread *thread) {
    ttt_budget_charge(thread->budget, (uint64_t)(thread->batch - thread->batch_left));
    thread->batch = 0;
    thread->batch_left = 0;
}

/** Pays for a batch of nodes, and takes another if the budget allows. */
static void renew_batch(UtttThread *thread) {
    uttt_thread_end(thread);
    thread->is_stopped = !ttt_budget_remains(thread->budget);
    if (!thread->is_stopped) {
        const uint64_t left = thread->budget->most_nodes - thread->budget->nodes;
        thread->batch = left < NODES_PER_BATCH ? (int)left : NODES_PER_BATCH;
        thread->batch_left = thread->batch;
    }
}

UtttFrame *uttt_thread_play(UtttThread *thread, UtttFrame *frame, UtttMove move) {
    if (thread->batch_left == 0 && !thread->is_stopped) {
        renew_batch(thread);
    }
    thread->batch_left -= !thread->is_stopped;
    UtttFrame *child = frame + 1;
    child->position = frame->position;
    uttt_position_play(&child->position, move);
    child->move = move;
    child->ply = frame->ply + 1;
    child->has_sums[0] = false;
    child->has_sums[1] = false;
    return child;
}

void uttt_thread_update_sums(const UtttThread *thread, UtttFrame *frame, int viewer) {
    const UtttNetwork *network = thread->network;
    UtttFrame *known = frame;
    while (!known->has_sums[viewer] && known->ply > 0) {
        known--;
    }
    if (!known->has_sums[viewer]) {
        uttt_network_refresh(network, &known->position, viewer, &known->sums[viewer]);
        known->has_sums[viewer] = true;
    }
    for (; known != frame; known++) {
        UtttFrame *next = known + 1;
        const UtttChange change = {&known->position, &next->position, uttt_move_board(next->move)};
        uttt_network_update(network, &change, viewer, &known->sums[viewer], &next->sums[viewer]);
        next->has_sums[viewer] = true;
    }
}

int uttt_thread_evaluate(const UtttThread *thread, UtttFrame *frame) {
    const UtttPosition *position = &frame->position;
    const int mover = position->mover;
    if (uttt_is_lost(position)) {
        return ttt_mate_score(frame->ply, 0);
    }
    if (uttt_wins_at_once(position)) {
        return ttt_mate_score(frame->ply, 1);
    }
    const int highest = uttt_has_live_line(position, mover) ? UTTT_HIGHEST_GUESS : 0;
    const int lowest = uttt_has_live_line(position, !mover) ? -UTTT_HIGHEST_GUESS : 0;
    if (highest == lowest) {
        return 0;
    }
    uttt_thread_update_sums(thread, frame, mover);
    const int score = uttt_network_score(thread->network, position, &frame->sums[mover]);
    const int capped = score < highest ? score : highest;
    return capped > lowest ? capped : lowest;
}

/** Returns how much would be lost by storing a key in a slot. */
static int worth(const TttSharedTable *table, const TttTableSlot *slot, uint64_t key) {
    TttTableEntry old = {0};
    if (ttt_slot_read(slot, &old) == key) {
        return -1;
    }
    return old.age == table->age ? old.depth : 0;
}

void uttt_thread_store(const UtttThread *thread, uint64_t key, TttTableEntry entry) {
    const TttSharedTable *table = thread->table;
    TttTableSlot *pair = ttt_shared_table_bucket(table, key);
    entry.age = table->age;
    if (!thread->is_stopped) {
        ttt_slot_write(&pair[worth(table, &pair[1], key) < worth(table, &pair[0], key)], key,
                       entry);
    }
}

/** Puts a move into a ranking, after all that are at least as good. */
static void insert(UtttRanking *ranking, UtttMove move, int score) {
    int place = ranking->count++;
    for (; place > 0 && ranking->of[place - 1].score < score; place--) {
        ranking->of[place] = ranking->of[place - 1];
    }
    ranking->of[place] = (UtttRankedMove){.score = (int16_t)score, .move = move};
}

void uttt_thread_rank(UtttThread *thread, UtttFrame *frame, UtttMove skipped,
                      UtttRanking *ranking) {
    UtttMove moves[UTTT_CELLS] = {0};
    const int count = uttt_position_moves(&frame->position, moves);
    ranking->count = 0;
    for (int i = 0; i < count; i++) {
        if (moves[i] != skipped) {
            UtttFrame *child = uttt_thread_play(thread, frame, moves[i]);
            insert(ranking, moves[i], -uttt_thread_evaluate(thread, child));
        }
    }
}

void uttt_ranking_promote(UtttRanking *ranking, UtttMove move) {
    for (int i = ranking->count - 1; i > 0; i--) {
        if (ranking->of[i].move == move) {
            const UtttRankedMove promoted = ranking->of[i];
            ranking->of[i] = ranking->of[i - 1];
            ranking->of[i - 1] = promoted;
        }
    }
}
