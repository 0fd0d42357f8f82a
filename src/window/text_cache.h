/* Measures and draws lines of text, and remembers both, as most come back in every frame. */
#pragma once

#include "canvas.h"

/** The fonts, and the lines seen lately. */
typedef struct TttTextCache TttTextCache;

/** Makes the cache; or NULL. */
TttTextCache *ttt_text_cache_create(void);

/** Frees the cache. NULL is allowed. */
void ttt_text_cache_destroy(TttTextCache *cache);

/** Returns a line's width in pixels. */
int ttt_text_cache_measure(TttTextCache *cache, const char *text, TttFont font);

/** Returns the pixels that a text shape may touch, whatever its clip. */
TttArea ttt_text_cache_bounds(TttTextCache *cache, const TttShape *shape, const char *text);

/** Draws the part of a text shape that lies in an area on the canvas. */
void ttt_text_cache_draw(TttTextCache *cache, const TttCanvas *canvas, TttArea area,
                         const TttShape *shape, const char *text);
