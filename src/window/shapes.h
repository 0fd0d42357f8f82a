/* Smooth boxes, strokes and marks, drawn from each pixel's distance to their edge. */
#pragma once

#include "canvas.h"

/** Returns the pixels that a shape other than text may touch, whatever its clip. */
TttArea ttt_shape_bounds(const TttShape *shape);

/** Draws the part of a shape other than text that lies in an area on the canvas. */
void ttt_shape_draw(const TttCanvas *canvas, TttArea area, const TttShape *shape);
