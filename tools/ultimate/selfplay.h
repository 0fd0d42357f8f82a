/* Games of the engine against itself, and the samples that they give the tuner. */
#pragma once

#include <stdio.h>

#include "root.h"

/** A game as it is kept in a file, in this machine's byte order. */
typedef struct {
    int16_t scores[UTTT_CELLS]; /**< The search's score for the mover, before each move. */
    UtttMove moves[UTTT_CELLS];
    bool is_random[UTTT_CELLS]; /**< The move was not the search's. */
    uint8_t length;
} SelfplayGame;

/** A position, and the score that the network should expect for its mover, from 0 to 1. */
typedef struct {
    UtttPosition position;
    float expected;
} Sample;

/** A growing list of samples. All zeros is an empty one. */
typedef struct {
    Sample *items;
    int count;
    int capacity;
} Samples;

/** Plays a game with so many nodes a move. Some moves are random, so that mistakes are seen too. */
SelfplayGame selfplay_game(UtttThread *thread, uint64_t nodes, TttRandom *random);

/** Adds the samples of all games in a file. Returns false for a bad game, or a lack of memory. */
bool selfplay_read(Samples *samples, FILE *file);
