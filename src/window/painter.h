/* Turns scenes into pixels, and repaints only what differs from the scene before. */
#pragma once

#include "text_cache.h"

/** What is remembered from one scene to the next. Set `text_cache`, and zero the rest. */
typedef struct {
    TttTextCache *text_cache; /**< Not owned. NULL will do for scenes without text. */
    TttDamage damage;         /**< Its areas are those that were last repainted. */
} TttPainter;

/** Makes a canvas, which still holds the painter's previous scene, show this one. */
void ttt_painter_paint(TttPainter *painter, const TttCanvas *canvas, const TttScene *scene);
