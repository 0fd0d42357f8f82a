#include "surface.h"

enum { RECTS_AT_ONCE = 128 };

static const Uint32 CANVAS_FORMAT = SDL_PIXELFORMAT_RGB888;

bool ttt_surface_open(TttSurface *surface, SDL_Window *window, TttTextCache *text_cache) {
    *surface = (TttSurface){.window = window, .painter = {.text_cache = text_cache}};
    const char *driver = SDL_GetCurrentVideoDriver();
    if (SDL_strcmp(driver, "x11") == 0 || SDL_strcmp(driver, "windows") == 0) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        return true;
    }
    surface->renderer = SDL_CreateRenderer(window, -1, 0);
    return surface->renderer != NULL;
}

void ttt_surface_size(const TttSurface *surface, int *width, int *height) {
    if (surface->renderer != NULL) {
        SDL_GetRendererOutputSize(surface->renderer, width, height);
    } else {
        SDL_GetWindowSize(surface->window, width, height);
    }
}

/** Frees the pixels, so that the next scene is painted in full. */
static void drop_pixels(TttSurface *surface) {
    if (surface->texture != NULL) {
        SDL_DestroyTexture(surface->texture);
    }
    SDL_FreeSurface(surface->pixels);
    surface->texture = NULL;
    surface->pixels = NULL;
    ttt_painter_reset(&surface->painter);
}

void ttt_surface_notice(TttSurface *surface, const SDL_Event *event) {
    const int change = event->type == SDL_WINDOWEVENT ? event->window.event : SDL_WINDOWEVENT_NONE;
    if (change == SDL_WINDOWEVENT_SIZE_CHANGED || event->type == SDL_RENDER_DEVICE_RESET) {
        drop_pixels(surface);
    } else if (change == SDL_WINDOWEVENT_EXPOSED) {
        surface->is_exposed = true;
    }
}

/** Returns our own pixels, at the window's size; or NULL. */
static SDL_Surface *own_pixels(TttSurface *surface) {
    int width = 0;
    int height = 0;
    ttt_surface_size(surface, &width, &height);
    if (surface->pixels == NULL || surface->pixels->w != width || surface->pixels->h != height) {
        drop_pixels(surface);
        surface->pixels = SDL_CreateRGBSurfaceWithFormat(0, width, height, 0, CANVAS_FORMAT);
        if (surface->renderer != NULL) {
            surface->texture = SDL_CreateTexture(surface->renderer, CANVAS_FORMAT,
                                                 SDL_TEXTUREACCESS_STREAMING, width, height);
        }
    }
    return surface->pixels;
}

/** Returns an area as SDL writes it. */
static SDL_Rect rect_of(TttArea area) {
    return (SDL_Rect){area.left, area.top, area.right - area.left, area.bottom - area.top};
}

/** Sends areas of a canvas to the screen through the texture. */
static void present_texture(const TttSurface *surface, const TttCanvas *canvas,
                            const TttArea *areas, int count) {
    for (int i = 0; i < count; i++) {
        const SDL_Rect rect = rect_of(areas[i]);
        SDL_UpdateTexture(surface->texture, &rect, ttt_canvas_row(canvas, rect.y) + rect.x,
                          surface->pixels->pitch);
    }
    SDL_RenderCopy(surface->renderer, surface->texture, NULL, NULL);
    SDL_RenderPresent(surface->renderer);
}

/** Sends areas to the screen through the window's own pixels, converting ours if there are any. */
static void present_shared(const TttSurface *surface, SDL_Surface *shared, const TttArea *areas,
                           int count) {
    SDL_Rect rects[RECTS_AT_ONCE] = {0};
    for (int i = 0; i < count; i++) {
        SDL_Rect *rect = &rects[i % RECTS_AT_ONCE];
        *rect = rect_of(areas[i]);
        if (surface->pixels != NULL) {
            SDL_BlitSurface(surface->pixels, rect, shared, rect);
        }
        if (i + 1 == count || (i + 1) % RECTS_AT_ONCE == 0) {
            SDL_UpdateWindowSurfaceRects(surface->window, rects, i % RECTS_AT_ONCE + 1);
        }
    }
}

void ttt_surface_show(TttSurface *surface, const TttScene *scene) {
    SDL_Surface *shared = surface->renderer == NULL ? SDL_GetWindowSurface(surface->window) : NULL;
    const bool is_direct = shared != NULL && shared->format->format == CANVAS_FORMAT;
    const SDL_Surface *pixels = is_direct ? shared : own_pixels(surface);
    if (pixels == NULL || (shared == NULL && surface->texture == NULL)) {
        return;
    }
    const TttCanvas canvas = {pixels->pixels, pixels->w, pixels->h,
                              pixels->pitch / (int)sizeof *canvas.pixels};
    ttt_painter_paint(&surface->painter, &canvas, scene);
    const TttArea whole = {0, 0, canvas.width, canvas.height};
    const TttArea *areas = surface->is_exposed ? &whole : surface->painter.damage.areas;
    const int count = surface->is_exposed ? 1 : surface->painter.damage.area_count;
    surface->is_exposed = false;
    if (shared != NULL) {
        present_shared(surface, shared, areas, count);
    } else if (count > 0) {
        present_texture(surface, &canvas, areas, count);
    }
}

void ttt_surface_close(TttSurface *surface) {
    drop_pixels(surface);
    if (surface->renderer != NULL) {
        SDL_DestroyRenderer(surface->renderer);
    }
    *surface = (TttSurface){0};
}
