/* Compares two scenes tile by tile, by their hashes, and so without drawing either. */
#include "ttt/ui/damage.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "ttt/core/hash.h"

enum { TILE_SIDE = 64 };

/** Beyond any screen, and well within an int. */
static const float FAR_AWAY = 1e6F;

/** Returns a whole coordinate as an int, however wild it is. */
static int to_int(float coordinate) {
    return (int)fminf(fmaxf(coordinate, -FAR_AWAY), FAR_AWAY);
}

TttArea ttt_area_around(TttRect rect) {
    const int x = to_int(floorf(rect.x));
    const int y = to_int(floorf(rect.y));
    return (TttArea){x, y, to_int(ceilf(rect.x + rect.width)) - x,
                     to_int(ceilf(rect.y + rect.height)) - y};
}

TttArea ttt_area_overlap(TttArea one, TttArea other) {
    const int left = one.x > other.x ? one.x : other.x;
    const int top = one.y > other.y ? one.y : other.y;
    const int right = one.x + one.w < other.x + other.w ? one.x + one.w : other.x + other.w;
    const int bottom = one.y + one.h < other.y + other.h ? one.y + one.h : other.y + other.h;
    return right > left && bottom > top ? (TttArea){left, top, right - left, bottom - top}
                                        : (TttArea){0};
}

TttArea ttt_area_of_shape(const TttShape *shape) {
    const TttRect rect = shape->rect;
    if (shape->kind == TTT_SHAPE_BOX || shape->kind == TTT_SHAPE_FRAME) {
        return ttt_area_around(rect);
    }
    if (shape->kind != TTT_SHAPE_LINE) {
        return shape->progress > 0 ? ttt_area_around(rect) : (TttArea){0};
    }
    const float reach = shape->thickness / 2;
    return ttt_area_around(
        (TttRect){rect.x + fminf(rect.width, 0) - reach, rect.y + fminf(rect.height, 0) - reach,
                  fabsf(rect.width) + 2 * reach, fabsf(rect.height) + 2 * reach});
}

/** Returns a hash of everything that decides how a shape looks. */
static uint64_t hash_of(const TttScene *scene, const TttShape *shape, TttArea extent) {
    const float numbers[] = {shape->rect.x, shape->rect.y,    shape->rect.width, shape->rect.height,
                             shape->radius, shape->thickness, shape->progress};
    const int integers[] = {shape->kind, shape->font.size, shape->font.is_bold, extent.x, extent.y,
                            extent.w,    extent.h};
    uint64_t hash = ttt_hash_mix(0, ttt_color_number(shape->color));
    hash = ttt_hash_words(hash, numbers, sizeof numbers);
    hash = ttt_hash_words(hash, integers, sizeof integers);
    return shape->kind == TTT_SHAPE_TEXT ? ttt_hash_text(hash, ttt_scene_text(scene, shape)) : hash;
}

/** Cuts a picture into tiles, unless that has been done. Returns false when memory runs out. */
static bool reserve_tiles(TttDamage *damage, int width, int height) {
    if (width == damage->whole.w && height == damage->whole.h) {
        return true;
    }
    ttt_damage_reset(damage);
    damage->whole = (TttArea){0, 0, width, height};
    damage->columns = (width + TILE_SIDE - 1) / TILE_SIDE;
    damage->tile_count = damage->columns * ((height + TILE_SIDE - 1) / TILE_SIDE);
    damage->tiles = calloc((size_t)damage->tile_count, sizeof *damage->tiles);
    damage->areas = calloc((size_t)damage->tile_count, sizeof *damage->areas);
    if (damage->tiles == NULL || damage->areas == NULL) {
        ttt_damage_reset(damage);
        return false;
    }
    return true;
}

/** Makes room for a scene's extents. Returns false when memory runs out. */
static bool reserve_extents(TttDamage *damage, const TttScene *scene) {
    if (scene->shape_count > damage->extent_room) {
        free(damage->extents);
        damage->extents = calloc(scene->shape_room, sizeof *damage->extents);
        damage->extent_room = damage->extents != NULL ? scene->shape_room : 0;
    }
    return scene->shape_count <= damage->extent_room;
}

/** Mixes a hash into the tiles that an area in the picture touches. */
static void mark_tiles(TttDamage *damage, TttArea area, uint64_t hash) {
    for (int row = area.y / TILE_SIDE; row * TILE_SIDE < area.y + area.h; row++) {
        for (int column = area.x / TILE_SIDE; column * TILE_SIDE < area.x + area.w; column++) {
            TttTile *tile = &damage->tiles[row * damage->columns + column];
            tile->coming = ttt_hash_mix(tile->coming, hash);
        }
    }
}

/** Lists a tile as damaged, as part of the area to its left if that is listed too. */
static void add_damage(TttDamage *damage, int index) {
    const int x = index % damage->columns * TILE_SIDE;
    const int y = index / damage->columns * TILE_SIDE;
    const TttArea tile = ttt_area_overlap(damage->whole, (TttArea){x, y, TILE_SIDE, TILE_SIDE});
    const int last = damage->area_count - 1;
    if (last >= 0 && damage->areas[last].y == y &&
        damage->areas[last].x + damage->areas[last].w == x) {
        damage->areas[last].w += tile.w;
    } else {
        damage->areas[damage->area_count++] = tile;
    }
}

/** Makes one of each two areas that lie exactly on top of each other. */
static void join_rows(TttDamage *damage) {
    int count = 0;
    for (int i = 0; i < damage->area_count; i++) {
        const TttArea area = damage->areas[i];
        TttArea *above = damage->areas;
        while (above < damage->areas + count &&
               (above->x != area.x || above->w != area.w || above->y + above->h != area.y)) {
            above++;
        }
        if (above < damage->areas + count) {
            above->h += area.h;
        } else {
            damage->areas[count++] = area;
        }
    }
    damage->area_count = count;
}

void ttt_damage_find(TttDamage *damage, const TttScene *scene, int width, int height,
                     TttTextBounds *bounds, void *context) {
    damage->area_count = 0;
    if (!reserve_tiles(damage, width, height) || !reserve_extents(damage, scene)) {
        return;
    }
    mark_tiles(damage, damage->whole, ttt_color_number(scene->background));
    for (size_t i = 0; i < scene->shape_count; i++) {
        const TttShape *shape = &scene->shapes[i];
        const TttArea reach = shape->kind == TTT_SHAPE_TEXT
                                  ? bounds(context, shape, ttt_scene_text(scene, shape))
                                  : ttt_area_of_shape(shape);
        const TttArea extent =
            ttt_area_overlap(reach, ttt_area_overlap(damage->whole, ttt_area_around(shape->clip)));
        damage->extents[i] = extent;
        mark_tiles(damage, extent, hash_of(scene, shape, extent));
    }
    for (int i = 0; i < damage->tile_count; i++) {
        if (damage->tiles[i].coming != damage->tiles[i].shown) {
            add_damage(damage, i);
        }
        damage->tiles[i] = (TttTile){.shown = damage->tiles[i].coming};
    }
    join_rows(damage);
}

void ttt_damage_reset(TttDamage *damage) {
    free(damage->tiles);
    free(damage->areas);
    free(damage->extents);
    memset(damage, 0, sizeof *damage);
}
