#include "icon.h"

#include "painter.h"
#include "ttt/core/text.h"

enum { ICON_SIDE = 128 };

static const TttColor SHADOW = {0x0D, 0x0F, 0x16, TTT_OPAQUE};
static const TttColor PLATE = {0x24, 0x29, 0x38, TTT_OPAQUE};
static const TttColor GRID = {0x4A, 0x53, 0x6E, TTT_OPAQUE};
static const TttColor CROSS = {0x5A, 0xC3, 0xFF, TTT_OPAQUE};
static const TttColor RING = {0xFF, 0xB4, 0x54, TTT_OPAQUE};

/** The shapes of data/icon.svg. `size` is a box's corner radius, or a stroke's thickness. */
static const struct {
    TttShapeKind kind;
    TttRect rect;
    float size;
    const TttColor *color;
} PARTS[] = {
    {TTT_SHAPE_BOX, {8, 12, 112, 110}, 24, &SHADOW}, {TTT_SHAPE_BOX, {8, 8, 112, 110}, 24, &PLATE},
    {TTT_SHAPE_LINE, {64, 21, 0, 84}, 4, &GRID},     {TTT_SHAPE_LINE, {22, 63, 84, 0}, 4, &GRID},
    {TTT_SHAPE_CROSS, {25, 24, 30, 30}, 8, &CROSS},  {TTT_SHAPE_CROSS, {73, 72, 30, 30}, 8, &CROSS},
    {TTT_SHAPE_RING, {72, 23, 32, 32}, 7, &RING},    {TTT_SHAPE_RING, {24, 71, 32, 32}, 7, &RING},
};

/** Paints the icon on a canvas of ICON_SIDE. */
static void paint_icon(const TttCanvas *canvas) {
    // Clear, but in the plate's colour, so that the plate's edge blends only its alpha.
    TttScene scene = {.background = {PLATE.red, PLATE.green, PLATE.blue, 0}};
    for (int i = 0; i < TTT_COUNT(PARTS); i++) {
        const TttShape shape = {.kind = PARTS[i].kind,
                                .rect = PARTS[i].rect,
                                .clip = {0, 0, ICON_SIDE, ICON_SIDE},
                                .color = *PARTS[i].color,
                                .radius = PARTS[i].size,
                                .thickness = PARTS[i].size,
                                .progress = 1};
        ttt_scene_add(&scene, shape, NULL);
    }
    TttPainter painter = {0};
    ttt_painter_paint(&painter, canvas, &scene);
    ttt_painter_reset(&painter);
    ttt_scene_destroy(&scene);
}

void ttt_icon_apply(SDL_Window *window) {
    SDL_Surface *icon =
        SDL_CreateRGBSurfaceWithFormat(0, ICON_SIDE, ICON_SIDE, 0, SDL_PIXELFORMAT_ARGB8888);
    if (icon != NULL) {
        paint_icon(&(TttCanvas){icon->pixels, ICON_SIDE, ICON_SIDE, ICON_SIDE});
        SDL_SetWindowIcon(window, icon);
        SDL_FreeSurface(icon);
    }
}
