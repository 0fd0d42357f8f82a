/*
 * Finds what differs between two pictures without drawing either. The canvas is cut into tiles,
 * and each tile keeps a hash of the shapes that touch it.
 */
#pragma once

#include "canvas.h"

/** The tiles of the picture that is shown, and of the one to come. A zeroed one is valid. */
typedef struct {
    int width;
    int height;
    int columns;
    int rows;
    uint64_t *shown;
    uint64_t *coming;
    TttArea *areas; /**< What ttt_damage_finish found. */
    int area_count;
} TttDamage;

/** Starts on a new picture. Returns false when memory runs out. */
bool ttt_damage_begin(TttDamage *damage, int width, int height, uint64_t background);

/** Notes that a shape with this hash touches an area on the canvas. */
void ttt_damage_add(TttDamage *damage, TttArea area, uint64_t hash);

/** Lists the areas that differ from the picture before. They do not overlap. */
void ttt_damage_finish(TttDamage *damage);

/** Frees the tiles, so that all of the next picture counts as new. */
void ttt_damage_reset(TttDamage *damage);
