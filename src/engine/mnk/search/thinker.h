/* One thread's share of a search: its field, its habits, and its watch on the limits. */
#pragma once

#include "cache.h"
#include "network.h"
#include "ttt/engine/engine.h"

/** What all the threads of one search have in common. */
typedef struct {
    const TttAtlas *atlas;
    const TttNetwork *network;
    TttCache *cache;
    const TttBoard *board;
    const bool *allowed; /**< A flag for each move that may be chosen; NULL for all. */
    TttLimits limits;
    int64_t deadline_us;
    int promised_plies;  /**< An earlier search proved a win within this many from here, or 0. */
    atomic_bool is_over; /**< One thread has finished, so the others should. */
} TttSearchTask;

/** The best that a thread has found so far. */
typedef struct {
    int move;
    int score;
    int depth;
} TttChoice;

/** The moves of one position that picker.h has not handed out yet. */
typedef struct {
    int count;
    int top_appeal;           /**< That of the best move, handed out or not. */
    int ranks[TTT_MAX_CELLS]; /**< A move's appeal in the high bits, and its cell in the low. */
} TttPicker;

/** One thread's state. */
typedef struct {
    TttSearchTask *task;
    int number; /**< 0 for the caller's thread. */
    uint64_t nodes;
    uint64_t node_limit;
    uint64_t untimed_nodes; /**< The clock ends nothing until so many have been searched. */
    uint64_t noise_key;
    bool must_stop; /**< Once this is set, every score that comes back is meaningless. */
    TttChoice choice;
    int16_t history[TTT_PLAYER_COUNT][TTT_MAX_CELLS]; /**< How well each move has done lately. */
    int16_t killers[TTT_MAX_PLY + 1];                 /**< The last refutation at each ply. */
    TttPicker pickers[TTT_MAX_PLY + 1];
    TttCellList scratch; /**< Room for filling a picker: too large to clear at every node. */
    TttSums sums;
    TttField field;
} TttThinker;

/** Sets a thinker to the start of a task. */
void ttt_thinker_begin(TttThinker *thinker, TttSearchTask *task, int number);

/** Plays a move, counts it as a node, and sets `must_stop` if a limit is reached. */
void ttt_thinker_play(TttThinker *thinker, int cell);

/** Takes the last move back. */
void ttt_thinker_undo(TttThinker *thinker);

/** Asks the network about the position. The seed shifts the score a little, to vary the play. */
void ttt_thinker_judge(TttThinker *thinker, TttImpression *impression);

/** Tells whether the task lets a cell be chosen as the first move. */
bool ttt_task_allows(const TttSearchTask *task, int cell);
