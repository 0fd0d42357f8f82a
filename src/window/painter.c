/* Compares two scenes tile by tile, by their hashes, and so without drawing either. */
#include "painter.h"

#include <stdlib.h>
#include <string.h>

#include "ttt/core/hash.h"
#include "ttt/core/text.h"

enum { TILE_SIDE = 64 };

/** Returns the pixels of the canvas that a shape may touch. */
static TttArea extent_of(TttPainter *painter, const TttScene *scene, const TttShape *shape) {
    const TttArea bounds =
        shape->kind == TTT_SHAPE_TEXT
            ? ttt_text_cache_bounds(painter->text_cache, shape, ttt_scene_text(scene, shape))
            : ttt_area_of_shape(shape);
    return ttt_area_overlap(bounds, ttt_area_overlap(painter->whole, ttt_area_around(shape->clip)));
}

/** Returns a hash of everything that decides how a shape looks. */
static uint64_t hash_of(const TttScene *scene, const TttShape *shape, TttArea extent) {
    const float numbers[] = {shape->rect.x, shape->rect.y,    shape->rect.width, shape->rect.height,
                             shape->radius, shape->thickness, shape->progress};
    const int integers[] = {shape->kind, shape->font.size, shape->font.is_bold, extent.x, extent.y,
                            extent.w,    extent.h};
    uint64_t hash = ttt_hash_mix(0, ttt_canvas_pixel(shape->color));
    for (int i = 0; i < TTT_COUNT(numbers); i++) {
        uint32_t bits = 0;
        memcpy(&bits, &numbers[i], sizeof bits);
        hash = ttt_hash_mix(hash, bits);
    }
    for (int i = 0; i < TTT_COUNT(integers); i++) {
        hash = ttt_hash_mix(hash, (uint64_t)integers[i]);
    }
    return shape->kind == TTT_SHAPE_TEXT ? ttt_hash_text(hash, ttt_scene_text(scene, shape)) : hash;
}

/** Cuts a canvas into tiles, unless that has been done. Returns false when memory runs out. */
static bool reserve_tiles(TttPainter *painter, const TttCanvas *canvas) {
    if (canvas->width == painter->whole.w && canvas->height == painter->whole.h) {
        return true;
    }
    ttt_painter_reset(painter);
    painter->whole = (TttArea){0, 0, canvas->width, canvas->height};
    painter->columns = (canvas->width + TILE_SIDE - 1) / TILE_SIDE;
    painter->tile_count = painter->columns * ((canvas->height + TILE_SIDE - 1) / TILE_SIDE);
    painter->tiles = calloc((size_t)painter->tile_count, sizeof *painter->tiles);
    painter->damage = calloc((size_t)painter->tile_count, sizeof *painter->damage);
    if (painter->tiles == NULL || painter->damage == NULL) {
        ttt_painter_reset(painter);
        return false;
    }
    return true;
}

/** Makes room for a scene's extents. Returns false when memory runs out. */
static bool reserve_extents(TttPainter *painter, const TttScene *scene) {
    if (scene->shape_count > painter->extent_room) {
        free(painter->extents);
        painter->extents = calloc(scene->shape_room, sizeof *painter->extents);
        painter->extent_room = painter->extents != NULL ? scene->shape_room : 0;
    }
    return scene->shape_count <= painter->extent_room;
}

/** Mixes a hash into the tiles that an area on the canvas touches. */
static void mark_tiles(TttPainter *painter, TttArea area, uint64_t hash) {
    for (int row = area.y / TILE_SIDE; row * TILE_SIDE < area.y + area.h; row++) {
        for (int column = area.x / TILE_SIDE; column * TILE_SIDE < area.x + area.w; column++) {
            TttTile *tile = &painter->tiles[row * painter->columns + column];
            tile->coming = ttt_hash_mix(tile->coming, hash);
        }
    }
}

/** Lists a tile as damaged, as part of the area to its left if that is listed too. */
static void add_damage(TttPainter *painter, int index) {
    const int x = index % painter->columns * TILE_SIDE;
    const int y = index / painter->columns * TILE_SIDE;
    const TttArea tile = ttt_area_overlap(painter->whole, (TttArea){x, y, TILE_SIDE, TILE_SIDE});
    const int last = painter->damage_count - 1;
    if (last >= 0 && painter->damage[last].y == y &&
        painter->damage[last].x + painter->damage[last].w == x) {
        painter->damage[last].w += tile.w;
    } else {
        painter->damage[painter->damage_count++] = tile;
    }
}

/** Paints one area from the background up. */
static void repaint(TttPainter *painter, const TttCanvas *canvas, const TttScene *scene,
                    TttArea area) {
    ttt_canvas_clear(canvas, area, scene->background);
    for (size_t i = 0; i < scene->shape_count; i++) {
        const TttShape *shape = &scene->shapes[i];
        const TttArea part = ttt_area_overlap(area, painter->extents[i]);
        if (SDL_RectEmpty(&part)) {
            continue;
        }
        if (shape->kind == TTT_SHAPE_TEXT) {
            ttt_text_cache_draw(painter->text_cache, canvas, part, shape,
                                ttt_scene_text(scene, shape));
        } else {
            ttt_canvas_draw(canvas, part, shape);
        }
    }
}

void ttt_painter_paint(TttPainter *painter, const TttCanvas *canvas, const TttScene *scene) {
    painter->damage_count = 0;
    if (!reserve_tiles(painter, canvas) || !reserve_extents(painter, scene)) {
        return;
    }
    mark_tiles(painter, painter->whole, ttt_canvas_pixel(scene->background));
    for (size_t i = 0; i < scene->shape_count; i++) {
        const TttArea extent = extent_of(painter, scene, &scene->shapes[i]);
        painter->extents[i] = extent;
        if (!SDL_RectEmpty(&extent)) {
            mark_tiles(painter, extent, hash_of(scene, &scene->shapes[i], extent));
        }
    }
    for (int i = 0; i < painter->tile_count; i++) {
        if (painter->tiles[i].coming != painter->tiles[i].shown) {
            add_damage(painter, i);
        }
        painter->tiles[i] = (TttTile){.shown = painter->tiles[i].coming};
    }
    for (int i = 0; i < painter->damage_count; i++) {
        repaint(painter, canvas, scene, painter->damage[i]);
    }
}

void ttt_painter_reset(TttPainter *painter) {
    free(painter->tiles);
    free(painter->damage);
    free(painter->extents);
    TttTextCache *text_cache = painter->text_cache;
    memset(painter, 0, sizeof *painter);
    painter->text_cache = text_cache;
}
