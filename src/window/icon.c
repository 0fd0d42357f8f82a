#include "icon.h"

#include "painter.h"
#include "ttt/core/text.h"

enum { ICON_SIDE = 128 };

static const TttColor PLATE = {0x1E, 0x23, 0x30, TTT_OPAQUE};
static const TttColor GRID = {0x4A, 0x53, 0x6B, TTT_OPAQUE};
static const TttColor CROSS = {0x5C, 0xC2, 0xFF, TTT_OPAQUE};
static const TttColor RING = {0xFF, 0xB4, 0x54, TTT_OPAQUE};

/** The icon's shapes. `size` is a box's corner radius, or a stroke's thickness. */
static const struct {
    TttShapeKind kind;
    TttRect rect;
    float size;
    const TttColor *color;
} PARTS[] = {
    {TTT_SHAPE_BOX, {8, 8, 112, 112}, 24, &PLATE},  {TTT_SHAPE_LINE, {64, 24, 0, 80}, 4, &GRID},
    {TTT_SHAPE_LINE, {24, 64, 80, 0}, 4, &GRID},    {TTT_SHAPE_CROSS, {25, 25, 30, 30}, 8, &CROSS},
    {TTT_SHAPE_RING, {71, 23, 34, 34}, 7, &RING},   {TTT_SHAPE_RING, {23, 71, 34, 34}, 7, &RING},
    {TTT_SHAPE_CROSS, {73, 73, 30, 30}, 8, &CROSS},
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
