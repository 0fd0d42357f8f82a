/* Turns games into training samples. */
#pragma once

#include "network.h"
#include "selfplay.h"

/** One cell of a sample. Its patterns have the mover's in the place of X's. */
typedef struct {
    TttCellPatterns patterns;
    uint8_t cell;
    uint8_t nearness[TTT_RECENT_MOVES];
} SampleCell;

/** A position, and what the network should say about it. */
typedef struct {
    SampleCell *cells; /**< The moves to choose from, and then all other cells that marks affect. */
    TttMark mover;
    int cell_count;
    int move_count;
    int best;     /**< An index into `cells`, or -1 if no move is to be learnt. */
    float chance; /**< Of the mover's winning. */
} Sample;

/** The empty board that all samples share. */
typedef struct {
    int track_count;
    TttTrackIndex indices[SELFPLAY_CELLS];
    TttCellPatterns patterns[SELFPLAY_CELLS];
} SampleBoard;

/** A growing list of samples. */
typedef struct {
    SampleBoard board;
    Sample *items;
    int count;
    int capacity;
} Samples;

/** Adds the samples of every game in a file. Returns false if memory runs out. */
bool samples_read(Samples *samples, TttRules rules, FILE *games);

/** Frees the samples. */
void samples_free(Samples *samples);
