/* Measures and draws lines of text, and remembers both, as most come back in every frame. */
#pragma once

#include "canvas.h"

/** The fonts, and the lines seen lately. */
typedef struct TttLettering TttLettering;

/** Makes the lettering; or NULL. */
TttLettering *ttt_lettering_create(void);

/** Frees the lettering. NULL is allowed. */
void ttt_lettering_destroy(TttLettering *lettering);

/** Returns a line's width in pixels. */
int ttt_lettering_measure(TttLettering *lettering, const char *text, TttFont font);

/** Returns the pixels that a text shape may touch, whatever its clip. */
TttArea ttt_lettering_bounds(TttLettering *lettering, const TttShape *shape, const char *text);

/** Draws the part of a text shape that lies in an area on the canvas. */
void ttt_lettering_draw(TttLettering *lettering, const TttCanvas *canvas, TttArea area,
                        const TttShape *shape, const char *text);
