#include "worker.h"

enum { NODES_PER_BATCH = 256 };

UtttFrame *uttt_worker_begin(UtttWorker *worker, const UtttPosition *root, TttBudget *budget) {
    UtttFrame *frame = worker->frames;
    worker->budget = budget;
    worker->batch = 0;
    worker->batch_left = 0;
    worker->is_stopped = false;
    frame->position = *root;
    frame->ply = 0;
    frame->has_sums[0] = false;
    frame->has_sums[1] = false;
    return frame;
}

void uttt_worker_end(UtttWorker *worker) {
    ttt_budget_charge(worker->budget, (uint64_t)(worker->batch - worker->batch_left));
    worker->batch = 0;
    worker->batch_left = 0;
}

/** Pays for a batch of nodes, and takes another if the budget allows. */
static void renew_batch(UtttWorker *worker) {
    uttt_worker_end(worker);
    worker->is_stopped = !ttt_budget_remains(worker->budget);
    if (!worker->is_stopped) {
        const uint64_t left = worker->budget->most_nodes - worker->budget->nodes;
        worker->batch = left < NODES_PER_BATCH ? (int)left : NODES_PER_BATCH;
        worker->batch_left = worker->batch;
    }
}

UtttFrame *uttt_worker_play(UtttWorker *worker, UtttFrame *frame, UtttMove move) {
    if (worker->batch_left == 0 && !worker->is_stopped) {
        renew_batch(worker);
    }
    worker->batch_left -= !worker->is_stopped;
    UtttFrame *child = frame + 1;
    child->position = frame->position;
    uttt_position_play(&child->position, move);
    child->move = move;
    child->ply = frame->ply + 1;
    child->has_sums[0] = false;
    child->has_sums[1] = false;
    return child;
}

void uttt_worker_update_sums(const UtttWorker *worker, UtttFrame *frame, int viewer) {
    const UtttNetwork *network = worker->network;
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

int uttt_worker_evaluate(const UtttWorker *worker, UtttFrame *frame) {
    const UtttPosition *position = &frame->position;
    const int mover = position->mover;
    if (uttt_is_lost(position)) {
        return frame->ply - UTTT_WIN;
    }
    if (uttt_wins_at_once(position)) {
        return UTTT_WIN - frame->ply - 1;
    }
    const int highest = uttt_has_live_line(position, mover) ? UTTT_HIGHEST_GUESS : 0;
    const int lowest = uttt_has_live_line(position, !mover) ? -UTTT_HIGHEST_GUESS : 0;
    if (highest == lowest) {
        return 0;
    }
    uttt_worker_update_sums(worker, frame, mover);
    const int score = uttt_network_score(worker->network, position, &frame->sums[mover]);
    const int capped = score < highest ? score : highest;
    return capped > lowest ? capped : lowest;
}

/** Puts a move into a ranking, after all that are at least as good. */
static void insert(UtttRanking *ranking, UtttMove move, int score) {
    int place = ranking->count++;
    for (; place > 0 && ranking->of[place - 1].score < score; place--) {
        ranking->of[place] = ranking->of[place - 1];
    }
    ranking->of[place] = (UtttRankedMove){.score = (int16_t)score, .move = move};
}

void uttt_worker_rank(UtttWorker *worker, UtttFrame *frame, UtttMove skipped,
                      UtttRanking *ranking) {
    UtttMove moves[UTTT_CELLS] = {0};
    const int count = uttt_position_moves(&frame->position, moves);
    ranking->count = 0;
    for (int i = 0; i < count; i++) {
        if (moves[i] != skipped) {
            UtttFrame *child = uttt_worker_play(worker, frame, moves[i]);
            insert(ranking, moves[i], -uttt_worker_evaluate(worker, child));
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
