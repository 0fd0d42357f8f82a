/*
 * Takes painted pixels to the screen. On X11 and Windows they are painted straight into memory that
 * the desktop shares, which needs no graphics driver. Elsewhere only SDL's renderer knows the
 * screen's density, so they go through a texture.
 */
#pragma once

#include <SDL.h>

#include "painter.h"

/** A window's pixels. */
typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer; /**< NULL on X11 and Windows. */
    SDL_Texture *texture;
    SDL_Surface *pixels; /**< Ours, unless we can paint on the window's own. */
    TttPainter painter;
    bool is_exposed; /**< The screen has lost the picture, though we have not. */
} TttSurface;

/** Prepares to draw in a window. Returns false on failure, with SDL's error set. */
bool ttt_surface_open(TttSurface *surface, SDL_Window *window, TttTextCache *text_cache);

/** Finds the window's size in pixels. */
void ttt_surface_size(const TttSurface *surface, int *width, int *height);

/** Notes an event that costs the window its picture. */
void ttt_surface_notice(TttSurface *surface, const SDL_Event *event);

/** Shows a scene, and does nothing if it is showing already. */
void ttt_surface_show(TttSurface *surface, const TttScene *scene);

/** Frees everything but the window. A zeroed surface is allowed. */
void ttt_surface_close(TttSurface *surface);
