/* A search thread: its position, its budget, and its move ordering, which is by the network's
 * policy, the history heuristic, killers and countermoves. */
#pragma once

#include "../../shared_table.h"
#include "network.h"
#include "ttt/engine/budget.h"

/** A bucket of the transposition table fills one cache line. */
static const TttTableShape TTT_SEARCH_TABLE_SHAPE = {.bucket_slots = 4, .fewest_slots = 4096};

/** What all the threads of one search have in common. */
typedef struct {
    const TttTables *tables;
    const TttNetwork *network;
    TttSharedTable *tt;
    const TttBoard *board;
    const bool *allowed;     /**< A flag for each move that may be chosen; NULL for all. */
    const TttLimits *limits; /**< For the depth, threads and seed. */
    TttBudget budget;        /**< What each thread starts with. */
    int claimed_plies;   /**< An earlier search proved a win within this many from here, or 0. */
    atomic_bool is_over; /**< One thread has finished, so the others should. */
} TttSearchTask;

/** A move with its score, and at the root the depth that was completed. */
typedef struct {
    int move;
    int score;
    int depth;
} TttScoredMove;

/** The moves of one position that have not been handed out yet. */
typedef struct {
    int count;
    int best_policy;          /**< That of the best move, handed out or not. */
    int ranks[TTT_MAX_CELLS]; /**< A move's score in the high bits, and its cell in the low. */
} TttMovePicker;

/** What a search has learnt about the positions that follow one move. */
typedef struct {
    int16_t countermove; /**< The last reply that caused a cutoff, or TTT_NO_CELL. */
    int16_t correction;  /**< Correction history: by how much searches beat the evaluation. */
} TttContinuation;

/** One thread's state. */
typedef struct {
    TttSearchTask *task;
    int number;       /**< 0 for the caller's thread. */
    TttBudget budget; /**< Once it is spent, every score that comes back is meaningless. */
    uint64_t noise_key;
    TttScoredMove choice;                             /**< The best root move so far. */
    int16_t history[TTT_PLAYER_COUNT][TTT_MAX_CELLS]; /**< The history heuristic. */
    int16_t killers[TTT_MAX_PLY + 1];                 /**< The last cutoff move at each ply. */
    TttContinuation continuations[TTT_PLAYER_COUNT][TTT_MAX_CELLS + 1];
    TttMovePicker pickers[TTT_MAX_PLY + 1];
    TttCellList scratch; /**< Room for filling a picker: too large to clear at every node. */
    TttAccumulator accumulator;
    TttSearchPosition pos;
} TttSearchThread;

/** Sets a thread to the start of a task. */
void ttt_search_begin(TttSearchThread *thread, TttSearchTask *task, int number);

/** Plays a move, and charges the budget for it. */
void ttt_search_make_move(TttSearchThread *thread, int cell);

/** Takes the last move back. */
void ttt_search_unmake_move(TttSearchThread *thread);

/** Evaluates the position, with its correction. The seed shifts the score a little. */
void ttt_search_evaluate(TttSearchThread *thread, TttEvaluation *evaluation);

/** Moves the last move's correction towards the error that a search found in the evaluation. */
void ttt_search_correct(TttSearchThread *thread, int error, int depth);

/** Stores the entry of a position at `ply`, unless it was cut short. No guess replaces a proof. */
void ttt_search_store(const TttSearchThread *thread, uint64_t key, int ply, TttTableEntry entry);

/** Tells whether the task lets a cell be chosen as the first move. */
bool ttt_task_allows(const TttSearchTask *task, int cell);

/** A move, and how far its policy score falls short of the best one's. */
typedef struct {
    int cell;
    int policy_gap;
} TttPick;

/** Scores a set's legal moves into this ply's picker. The root keeps only the allowed ones. */
TttMovePicker *ttt_picker_fill(TttSearchThread *thread, const TttEvaluation *evaluation,
                               const TttCellSet *moves);

/** Hands out the best move that is left. There must be one. */
TttPick ttt_picker_next(TttMovePicker *picker);

/** Makes a cutoff move the killer and countermove, and rewards it over those tried before it. */
void ttt_picker_update_history(TttSearchThread *thread, int best, const int16_t *tried,
                               int tried_count, int depth);
