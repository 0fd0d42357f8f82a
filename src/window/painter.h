/* Turns scenes into pixels, and repaints only what differs from the scene before. */
#pragma once

#include "text_cache.h"

/** A square of the canvas, with a hash of the shapes that touch it in each of two scenes. */
typedef struct {
    uint64_t shown;
    uint64_t coming;
} TttTile;

/** What is remembered from one scene to the next. Set `text_cache`, and zero the rest. */
typedef struct {
    TttTextCache *text_cache; /**< Not owned. NULL will do for scenes without text. */
    TttArea whole;            /**< The canvas. */
    int columns;
    int tile_count;
    TttTile *tiles;
    TttArea *damage; /**< The parts that were last repainted. They do not overlap. */
    int damage_count;
    TttArea *extents; /**< For each shape, the pixels that it may touch. */
    size_t extent_room;
} TttPainter;

/** Makes a canvas, which still holds the painter's previous scene, show this one. */
void ttt_painter_paint(TttPainter *painter, const TttCanvas *canvas, const TttScene *scene);

/** Frees what the painter remembers, so that it paints the next scene in full. */
void ttt_painter_reset(TttPainter *painter);
