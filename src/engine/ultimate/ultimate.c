/* The method for Ultimate: a selective search with a small network, and an exact prover. */
#include <stdlib.h>

#include "../method.h"
#include "prover.h"
#include "root.h"
#include "ttt/core/system.h"
#include "ttt/core/thread.h"
#include "ttt/core/ultimate.h"

enum {
    NODES_PER_US = 16,          /**< About what a fast processor searches, to size the table. */
    NODES_PER_SLOT = 8,         /**< Most nodes are leaves, which are not stored. */
    HELPERS_MEMORY_DIVISOR = 8, /**< The table gets the rest. */
};

/** A further thread, which searches the same position and fills the shared table (Lazy SMP). */
typedef struct {
    UtttThread thread;
    UtttRoot root;
    TttBudget budget;
    TttThread *handle;
} Helper;

/** Is a helper's thread. It leaves the proofs to the leader. */
static void help(void *context) {
    Helper *helper = context;
    UtttAllowance allowance = {.budget = &helper->budget, .search_nodes = UINT64_MAX};
    while (!helper->root.is_final) {
        uttt_root_step(&helper->thread, &helper->root, &allowance);
    }
}

/** Finishes the work on a root, with so many helpers, or fewer if the system refuses. */
static void search_together(UtttThread *leader, UtttRoot *root, UtttAllowance *allowance,
                            int count) {
    const size_t size = (size_t)count * sizeof(Helper);
    Helper *helpers = count > 0 ? ttt_system_aligned_alloc(_Alignof(Helper), size) : NULL;
    atomic_bool stop = false;
    for (int i = 0; i < count && helpers != NULL; i++) {
        Helper *helper = &helpers[i];
        helper->thread.network = leader->network;
        helper->thread.table = leader->table;
        helper->root = *root;
        // Threads at different depths repeat less of each other's work.
        helper->root.depth += 1 + i % 2;
        helper->budget = ttt_budget_start(&(TttLimits){.stop = &stop});
        helper->handle = ttt_thread_start(help, helper, TTT_SEARCH_STACK_SIZE);
    }
    while (!root->is_final) {
        uttt_root_step(leader, root, allowance);
    }
    atomic_store(&stop, true);
    for (int i = 0; i < count && helpers != NULL; i++) {
        ttt_thread_join(helpers[i].handle);
        ttt_budget_charge(allowance->budget, helpers[i].budget.nodes);
    }
    ttt_system_aligned_free(helpers);
}

/** What is kept from call to call. */
typedef struct {
    UtttNetwork network;
    UtttThread thread;
    TttSharedTable table;
    size_t most_helpers; /**< As many as the memory allows. */
} State;

/** Is the method's `create`. */
static void *create(size_t memory) {
    const size_t spare = memory > sizeof(State) ? memory - sizeof(State) : 0;
    const size_t for_helpers = spare / HELPERS_MEMORY_DIVISOR;
    State *state = ttt_system_aligned_alloc(_Alignof(State), sizeof(State));
    if (state == NULL ||
        !ttt_shared_table_init(&state->table, UTTT_TABLE_SHAPE, spare - for_helpers)) {
        ttt_system_aligned_free(state);
        return NULL;
    }
    uttt_network_init(&state->network, &UTTT_WEIGHTS);
    state->thread.network = &state->network;
    state->thread.table = &state->table;
    state->most_helpers = for_helpers / sizeof(Helper);
    return state;
}

/** Is the method's `destroy`. */
static void destroy(void *context) {
    State *state = context;
    free(state->table.memory);
    ttt_system_aligned_free(state);
}

/**
 * Readies the table for a search of at most so many nodes. Under a node limit it starts empty, at a
 * size that the clock has no part in, so that the answer depends on no earlier call.
 */
static void prepare_table(State *state, const TttBudget *budget, uint64_t most_nodes) {
    const bool is_repeatable = most_nodes != UINT64_MAX;
    uint64_t nodes = most_nodes;
    if (!is_repeatable && budget->deadline_us != INT64_MAX) {
        const int64_t time_us = budget->deadline_us - ttt_system_now_us();
        nodes = time_us > 0 ? (uint64_t)time_us * NODES_PER_US : 0;
    }
    const uint64_t slots = ttt_fewer_nodes(nodes / NODES_PER_SLOT, state->table.capacity);
    ttt_shared_table_begin(&state->table, slots, is_repeatable || slots > state->table.used);
}

/** Returns a board's position as bit boards. */
static UtttPosition position_of(const TttBoard *board) {
    unsigned marks[UTTT_NINE][TTT_EMPTY + 1] = {0};
    for (int cell = 0; cell < UTTT_CELLS; cell++) {
        marks[ttt_ultimate_board_of(cell)][board->cells[cell]] |= 1U
                                                                  << ttt_ultimate_square_of(cell);
    }
    UtttPosition position = uttt_position_start();
    for (int i = 0; i < UTTT_NINE; i++) {
        const int first = ttt_ultimate_status(board, i) == TTT_O_WON ? TTT_O : TTT_X;
        uttt_position_place(&position, first, i, marks[i][first]);
        if (position.open >> i & 1) {
            uttt_position_place(&position, !first, i, marks[i][!first]);
        }
    }
    const int target = ttt_ultimate_target(board);
    position.target = (uint8_t)(target == TTT_ANY_BOARD ? UTTT_ANY_BOARD : target);
    position.mover = (uint8_t)board->turn;
    return position;
}

/** Returns how many helpers a search gets. One under a node limit gets none, to be repeatable. */
static int helper_count(const State *state, const TttLimits *limits, uint64_t most_nodes) {
    const size_t wanted = most_nodes == UINT64_MAX && limits->threads > 1 ? limits->threads - 1 : 0;
    return (int)(wanted < state->most_helpers ? wanted : state->most_helpers);
}

/** Is the method's `search`. */
static TttJudgement search(void *context, TttCall *call, const bool *allowed, TttEffort effort) {
    State *state = context;
    const UtttPosition position = position_of(call->board);
    const uint64_t most_nodes = ttt_fewer_nodes(call->budget.most_nodes, effort.search_nodes);
    const uint64_t prover_nodes = ttt_fewer_nodes(call->budget.most_nodes, effort.solver_nodes);
    prepare_table(state, &call->budget,
                  most_nodes < prover_nodes && prover_nodes != UINT64_MAX ? prover_nodes
                                                                          : most_nodes);
    UtttAllowance allowance = {.budget = &call->budget,
                               .search_nodes = effort.search_nodes,
                               .prover_nodes = effort.solver_nodes,
                               .depth = call->limits->depth};
    UtttRoot root =
        uttt_root_start(&state->thread, &position, allowed, &call->random, &call->budget);
    search_together(&state->thread, &root, &allowance,
                    helper_count(state, call->limits, most_nodes));
    return uttt_root_judgement(&state->thread, &root, &call->budget);
}

/** Starts the work on the position after a move, which may have ended the game. */
static UtttRoot start_reply(State *state, TttCall *call, UtttPosition position, UtttMove move) {
    uttt_position_play(&position, move);
    if (uttt_is_over(&position)) {
        const TttValue value = uttt_is_lost(&position) ? TTT_LOSS : TTT_DRAW;
        return (UtttRoot){.verdict = ttt_verdict_proven(value, 0), .is_final = true};
    }
    return uttt_root_start(&state->thread, &position, NULL, &call->random, &call->budget);
}

/** Is the method's `judge_moves`. The moves take turns, so that all get about the same depth. */
static void judge_moves(void *context, TttCall *call, TttMoveValues *values) {
    State *state = context;
    const UtttPosition position = position_of(call->board);
    prepare_table(state, &call->budget, call->budget.most_nodes);
    // The move itself is the first ply of a depth limit.
    UtttAllowance allowance = {.budget = &call->budget,
                               .search_nodes = UINT64_MAX,
                               .prover_nodes = UINT64_MAX,
                               .depth = call->limits->depth - (call->limits->depth > 1)};
    UtttMove moves[UTTT_CELLS] = {0};
    UtttRoot replies[UTTT_CELLS] = {0};
    const int count = uttt_position_moves(&position, moves);
    for (int i = 0; i < count; i++) {
        replies[i] = start_reply(state, call, position, moves[i]);
    }
    for (bool is_final = false; !is_final;) {
        is_final = true;
        for (int i = 0; i < count; i++) {
            if (!replies[i].is_final) {
                uttt_root_step(&state->thread, &replies[i], &allowance);
            }
            is_final = is_final && replies[i].is_final;
            values->of[uttt_move_cell(moves[i])] = ttt_verdict_before(replies[i].verdict);
            values->is_rated[uttt_move_cell(moves[i])] = true;
        }
        if (!is_final) {
            ttt_call_show(call, values);
        }
    }
}

/** Is the method's `wins_within`. */
static TttAnswer wins_within(void *context, TttCall *call, TttMark attacker, int plies) {
    State *state = context;
    const UtttPosition position = position_of(call->board);
    prepare_table(state, &call->budget, call->budget.most_nodes);
    UtttFrame *frame = uttt_thread_begin(&state->thread, &position, &call->budget);
    const int found =
        uttt_plies_to_win(&state->thread, frame, attacker, plies < UTTT_CELLS ? plies : UTTT_CELLS);
    uttt_thread_end(&state->thread);
    if (state->thread.is_stopped) {
        return TTT_UNDECIDED;
    }
    return found == UTTT_NO_WIN ? TTT_NO : TTT_YES;
}

/** The game is far too large to be solved, so the engine is never unbeatable. */
const TttMethod TTT_ULTIMATE_METHOD = {.create = create,
                                       .destroy = destroy,
                                       .search = search,
                                       .judge_moves = judge_moves,
                                       .wins_within = wins_within};
