/* Pixels in memory, and the ways to put colour on them. */
#pragma once

#include <SDL.h>

#include "ttt/ui/damage.h"

enum { TTT_OPAQUE = 255 };

/** Somebody else's pixels, each 0xAARRGGBB. */
typedef struct {
    uint32_t *pixels;
    int width;
    int height;
    int stride; /**< Pixels from one row to the next. */
} TttCanvas;

/** How much of each pixel of a rectangle is covered, from 0 to TTT_OPAQUE. */
typedef struct {
    uint8_t *coverage;
    int width;
    int height;
} TttMask;

/** Returns a colour as a pixel. */
uint32_t ttt_canvas_pixel(TttColor color);

/** Returns the first pixel of a row. */
uint32_t *ttt_canvas_row(const TttCanvas *canvas, int y);

/** Replaces an area's pixels. The area must be on the canvas. */
void ttt_canvas_clear(const TttCanvas *canvas, TttArea area, TttColor color);

/** Lays a colour through a mask whose corner is at (x, y), within an area on the canvas. */
void ttt_canvas_stamp(const TttCanvas *canvas, TttArea area, const TttMask *mask, int x, int y,
                      TttColor color);

/** Draws the part of a shape other than text that lies in an area on the canvas. */
void ttt_canvas_draw(const TttCanvas *canvas, TttArea area, const TttShape *shape);
