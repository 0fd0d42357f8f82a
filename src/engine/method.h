/* What the engine needs of one game: a table of functions. opponents.c has the one list of them.
 *
 * Every function gets a game that is not over. The board may have set-up marks, with either side to
 * move. A win, a draw or a loss is reported only with a proof. */
#pragma once

#include "ttt/core/random.h"
#include "ttt/engine/budget.h"

/** One call to the engine. */
typedef struct {
    const TttBoard *board;
    const TttLimits *limits;   /**< For the depth, threads and seed. `budget` has the rest. */
    TttBudget budget;          /**< Every node is charged to it, or to a share of it. */
    TttRandom random;          /**< Depends on the seed and the position, and on nothing else. */
    TttValuesListener *listen; /**< Is shown the moves' values as they are found; or NULL. */
    void *context;             /**< The listener's. */
} TttCall;

/** Notes what the values have cost so far, and shows them to the call's listener. */
static inline void ttt_call_show(const TttCall *call, TttMoveValues *values) {
    values->nodes = call->budget.nodes;
    if (call->listen != NULL) {
        call->listen(call->context, values);
    }
}

/** The most nodes that a level spends on a move, within the call's budget. UINT64_MAX is no cap. */
typedef struct {
    uint64_t solver_nodes; /**< For an exact solver. */
    uint64_t search_nodes; /**< For a heuristic search. With 0, only a cheap proof is wanted. */
} TttEffort;

/** One game's way of searching. Under a node limit, its answers on one thread are repeatable. */
typedef struct {
    /** Makes a state that uses at most `memory` bytes, and touches them only on need; or NULL. */
    void *(*create)(size_t memory);

    /** Frees a state. */
    void (*destroy)(void *state);

    /**
     * Returns a legal move, however small the budget, with its verdict, variation and depth. The
     * caller fills in `nodes` and `ms`. `allowed` has a flag for each cell that may be chosen, at
     * least one of them legal, or is NULL for all. The verdict is that of the best allowed move.
     */
    TttJudgement (*search)(void *state, TttCall *call, const bool *allowed, TttEffort effort);

    /** Rates the legal moves in `values`, which start as zeros. The caller shows the last state. */
    void (*judge_moves)(void *state, TttCall *call, TttMoveValues *values);

    /** Answers as ttt_engine_wins_within does. `plies` is positive. */
    TttAnswer (*wins_within)(void *state, TttCall *call, TttMark attacker, int plies);

    /** Answers as ttt_engine_is_unbeatable does. NULL says no to all rules. */
    bool (*is_unbeatable)(TttRules rules);
} TttMethod;

/** Each is in the folder of its game. `mnk` plays k in a row on m×n cells, and renju. */
extern const TttMethod TTT_GRAVITY_METHOD;
extern const TttMethod TTT_MISERE_METHOD;
extern const TttMethod TTT_MNK_METHOD;
extern const TttMethod TTT_ULTIMATE_METHOD;
extern const TttMethod TTT_VANISHING_METHOD;
