/* Finds the parts of a picture that differ from the one before, so that only those are painted. */
#pragma once

#include "ttt/ui/scene.h"

/** A rectangle of whole pixels. */
typedef struct {
    int x;
    int y;
    int w;
    int h;
} TttArea;

/** A square of the picture, with a hash of the shapes that touch it in each of two scenes. */
typedef struct {
    uint64_t shown;
    uint64_t coming;
} TttTile;

/** What is remembered from one scene to the next. Zero is nothing. */
typedef struct {
    int columns;
    int tile_count;
    TttArea whole;
    TttTile *tiles;
    TttArea *areas; /**< The parts that differ. They do not overlap. */
    int area_count;
    TttArea *extents; /**< For each shape, the pixels that it may touch. */
    size_t extent_room;
} TttDamage;

/** Returns the pixels that a line of text may touch, whatever its clip. */
typedef TttArea TttTextBounds(void *context, const TttShape *shape, const char *text);

/** Returns the smallest area that holds a rectangle. */
TttArea ttt_area_around(TttRect rect);

/** Returns what two areas share. If that is nothing, its width is 0. */
TttArea ttt_area_overlap(TttArea one, TttArea other);

/** Returns the pixels that a shape other than text may touch, whatever its clip. */
TttArea ttt_area_of_shape(const TttShape *shape);

/** Compares a scene of some size with the last one. Without memory it finds no difference. */
void ttt_damage_find(TttDamage *damage, const TttScene *scene, int width, int height,
                     TttTextBounds *bounds, void *context);

/** Frees what is remembered, so that all of the next scene differs. */
void ttt_damage_reset(TttDamage *damage);
