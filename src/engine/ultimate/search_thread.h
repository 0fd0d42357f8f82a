/* One thread's place in the tree: the positions from the root down, their static scores, and the
 * count of nodes. The alpha-beta search and the prover both walk the tree with it. */
#pragma once

#include "../shared_table.h"
#include "network.h"
#include "ttt/engine/budget.h"

enum { UTTT_HIGHEST_GUESS = 12 * UTTT_LOGIT };

/** In the transposition table a key may be in either slot of a pair. */
static const TttTableShape UTTT_TABLE_SHAPE = {.bucket_slots = 2, .fewest_slots = 2};

_Static_assert((UtttMove)TTT_NO_CELL == UTTT_NO_MOVE, "a missing entry has no move");

/** A position on the way down from the root. */
typedef struct {
    UtttRow sums[2]; /**< By viewer. Worked out only when a score is wanted. */
    bool has_sums[2];
    UtttMove move; /**< The one that led here. */
    int ply;
    UtttPosition position;
} UtttFrame;

/** A thread's state. */
typedef struct {
    UtttFrame frames[UTTT_CELLS + 1];
    const UtttNetwork *network;
    TttSharedTable *table;
    TttBudget *budget;
    int batch;       /**< The nodes that may be searched between two looks at the budget. */
    int batch_left;  /**< Those of them that have not been. */
    bool is_stopped; /**< The budget has run out, so what the search returns means nothing. */
} UtttThread;

/** A move, and the mover's score after it. */
typedef struct {
    int16_t score;
    UtttMove move;
} UtttRankedMove;

/** Some moves, the best first. */
typedef struct {
    int count;
    UtttRankedMove of[UTTT_CELLS];
} UtttRanking;

/** Makes a move, if it is there, the first of a ranking, and keeps the order of the others. */
void uttt_ranking_promote(UtttRanking *ranking, UtttMove move);

/** Starts on a position, and returns its frame. The nodes will be charged to `budget`. */
UtttFrame *uttt_thread_begin(UtttThread *thread, const UtttPosition *root, TttBudget *budget);

/** Charges the nodes that have not been charged yet. */
void uttt_thread_end(UtttThread *thread);

/** Plays a move into the next frame, counts that as a node, and returns the frame. */
UtttFrame *uttt_thread_play(UtttThread *thread, UtttFrame *frame, UtttMove move);

/** Brings a frame's sums up to date, from the nearest frame above it that has them. */
void uttt_thread_update_sums(const UtttThread *thread, UtttFrame *frame, int viewer);

/** Returns the mover's score without a search: a win at once, a dead draw, or the network's. */
int uttt_thread_evaluate(const UtttThread *thread, UtttFrame *frame);

/** Stores an entry in place of the key's own or of a less useful one, unless it was cut short. */
void uttt_thread_store(const UtttThread *thread, uint64_t key, TttTableEntry entry);

/** Sorts the legal moves but `skipped` by their static scores, even if the budget has run out. */
void uttt_thread_rank(UtttThread *thread, UtttFrame *frame, UtttMove skipped, UtttRanking *ranking);
