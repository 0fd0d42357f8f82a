#include "prover.h"

#include <assert.h>

/** With fewer plies left than this, the network's ordering costs more than it saves. */
enum { FEWEST_PLIES_TO_RANK = 5 };

/** These keep each attacker's table entries apart, and both from those of the heuristic search. */
static const uint64_t SALTS[2] = {0x243F6A8885A308D3, 0x13198A2E03707344};

/** Tells whether a proof is the one that the mover hopes for, so that no other move matters. */
static bool suits_mover(const UtttFrame *frame, int attacker, UtttProof proof) {
    return proof.move != UTTT_NO_MOVE &&
           (proof.plies != UTTT_NO_WIN) == (frame->position.mover == attacker);
}

/** Lists a node's moves in the order in which to try them. */
static void order_moves(UtttThread *thread, UtttFrame *frame, int plies, UtttRanking *ranking) {
    if (plies >= FEWEST_PLIES_TO_RANK) {
        uttt_thread_rank(thread, frame, UTTT_NO_MOVE, ranking);
        return;
    }
    UtttMove moves[UTTT_CELLS] = {0};
    ranking->count = uttt_position_moves(&frame->position, moves);
    for (int i = 0; i < ranking->count; i++) {
        ranking->of[i] = (UtttRankedMove){.move = moves[i]};
    }
}

/**
 * Returns the plies of a win within `plies`, or UTTT_NO_WIN, by the table or by a search. An
 * entry's score is the plies of a known win, and its depth is plies that are known to be too few.
 */
static int search_node(UtttThread *thread, UtttFrame *frame, int attacker, int plies) {
    const uint64_t key = uttt_position_key(&frame->position);
    TttTableEntry entry = ttt_shared_table_probe(thread->table, key ^ SALTS[attacker], 0);
    if (entry.bound == TTT_BOUND_NONE) {
        entry.score = UTTT_NO_WIN;
        entry.bound = TTT_BOUND_EXACT;
        entry.move = ttt_shared_table_probe(thread->table, key, 0).move;
    }
    if (entry.score <= plies || entry.depth >= plies) {
        return entry.score <= plies ? entry.score : UTTT_NO_WIN;
    }
    UtttRanking moves = {0};
    order_moves(thread, frame, plies, &moves);
    uttt_ranking_promote(&moves, (UtttMove)entry.move);
    const UtttProof proof = uttt_prove(thread, frame, &moves, attacker, plies);
    if (proof.plies == UTTT_NO_WIN) {
        entry.depth = (int16_t)plies;
    } else {
        entry.score = (int16_t)proof.plies;
    }
    entry.move = (int16_t)(suits_mover(frame, attacker, proof) ? proof.move : entry.move);
    uttt_thread_store(thread, key ^ SALTS[attacker], entry);
    return proof.plies;
}

int uttt_plies_to_win(UtttThread *thread, UtttFrame *frame, int attacker, int plies) {
    const UtttPosition *position = &frame->position;
    const bool is_attacking = position->mover == attacker;
    if (uttt_is_lost(position)) {
        return is_attacking ? UTTT_NO_WIN : 0;
    }
    if (uttt_wins_at_once(position)) {
        return is_attacking && plies > 0 ? 1 : UTTT_NO_WIN;
    }
    const int vacancies = uttt_position_vacancies(position);
    const int most = plies < vacancies ? plies : vacancies;
    if (uttt_position_marks_needed(position, attacker) > (most + is_attacking) / 2) {
        return UTTT_NO_WIN;
    }
    return search_node(thread, frame, attacker, most);
}

UtttProof uttt_prove(UtttThread *thread, UtttFrame *frame, const UtttRanking *moves, int attacker,
                     int plies) {
    assert(moves->count > 0 && plies > 0);
    UtttProof proof = {.move = UTTT_NO_MOVE};
    for (int i = 0; i < moves->count && !suits_mover(frame, attacker, proof) && !thread->is_stopped;
         i++) {
        const UtttMove move = moves->of[i].move;
        const int rest =
            uttt_plies_to_win(thread, uttt_thread_play(thread, frame, move), attacker, plies - 1);
        const UtttProof next = {.plies = rest == UTTT_NO_WIN ? rest : rest + 1, .move = move};
        if (next.plies > proof.plies || suits_mover(frame, attacker, next)) {
            proof = next;
        }
    }
    return proof;
}
