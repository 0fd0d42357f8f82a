/* Turns games into training samples. */
#pragma once

#include "model.h"
#include "selfplay.h"

/** A growing list of samples. */
typedef struct {
    Sample *items;
    int count;
    int capacity;
} Samples;

/** Adds the samples of every game in a file. Returns false if memory runs out. */
bool samples_read(Samples *samples, TttRules rules, FILE *games);

/** Frees the samples. */
void samples_free(Samples *samples);
