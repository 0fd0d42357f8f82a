/* A canvas with its own pixels and painter, for tests that look at what was painted. */
#pragma once

#include "painter.h"
#include "support.h"

enum { PICTURE_WIDTH = 300, PICTURE_HEIGHT = 200 };

/** White shapes on black, so that a pixel's blue is its coverage. */
typedef struct {
    uint32_t pixels[PICTURE_WIDTH * PICTURE_HEIGHT];
    TttScene scene;
    TttPainter painter;
} Picture;

/** Makes an empty picture. */
Picture *picture_create(void);

/** Frees a picture. */
void picture_destroy(Picture *picture);

/** Paints the picture's scene. */
void picture_paint(Picture *picture);

/** Paints a scene of one shape, in white, and unclipped unless it has a clip. */
void picture_show(Picture *picture, TttShape shape, const char *text);

/** Returns a pixel's coverage, from 0 to 255. */
int picture_at(const Picture *picture, int x, int y);

/** Returns the covered area, in pixels. */
float picture_ink(const Picture *picture);

/** Returns the smallest area around the pixels that are at least half covered. */
TttArea picture_ink_bounds(const Picture *picture);
