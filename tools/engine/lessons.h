/* Turns games into the positions that the network learns from. */
#pragma once

#include "model.h"
#include "selfplay.h"

/** A growing list of lessons. */
typedef struct {
    Lesson *items;
    int count;
    int capacity;
} Lessons;

/** Adds the lessons of every game in a file. Returns false if memory runs out. */
bool lessons_read(Lessons *lessons, FILE *games);

/** Frees the lessons. */
void lessons_free(Lessons *lessons);
