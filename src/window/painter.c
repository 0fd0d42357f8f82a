#include "painter.h"

#include <stdlib.h>
#include <string.h>

#include "hash.h"
#include "shapes.h"
#include "ttt/core/text.h"

/** Returns the pixels of the canvas that a shape may touch. */
static TttArea extent_of(TttPainter *painter, const TttScene *scene, const TttShape *shape) {
    const TttArea whole = {0, 0, painter->damage.width, painter->damage.height};
    const TttArea bounds =
        shape->kind == TTT_SHAPE_TEXT
            ? ttt_text_cache_bounds(painter->text_cache, shape, ttt_scene_text(scene, shape))
            : ttt_shape_bounds(shape);
    return ttt_area_overlap(bounds, ttt_area_overlap(whole, ttt_area_around(shape->clip)));
}

/** Returns a hash of everything that decides how a shape looks. */
static uint64_t hash_of(const TttScene *scene, const TttShape *shape, TttArea extent) {
    const float numbers[] = {shape->rect.x, shape->rect.y,    shape->rect.width, shape->rect.height,
                             shape->radius, shape->thickness, shape->progress};
    const int integers[] = {shape->kind, shape->font.size, shape->font.is_bold, extent.left,
                            extent.top,  extent.right,     extent.bottom};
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

/** Makes room for a scene's extents. Returns false when memory runs out. */
static bool reserve_extents(TttPainter *painter, const TttScene *scene) {
    if (scene->shape_count > painter->extent_room) {
        free(painter->extents);
        painter->extents = calloc(scene->shape_room, sizeof *painter->extents);
        painter->extent_room = painter->extents != NULL ? scene->shape_room : 0;
    }
    return scene->shape_count <= painter->extent_room;
}

/** Paints one area from the background up. */
static void repaint(TttPainter *painter, const TttCanvas *canvas, const TttScene *scene,
                    TttArea area) {
    ttt_canvas_clear(canvas, area, scene->background);
    for (size_t i = 0; i < scene->shape_count; i++) {
        const TttShape *shape = &scene->shapes[i];
        const TttArea part = ttt_area_overlap(area, painter->extents[i]);
        if (ttt_area_is_empty(part)) {
            continue;
        }
        if (shape->kind == TTT_SHAPE_TEXT) {
            ttt_text_cache_draw(painter->text_cache, canvas, part, shape,
                                ttt_scene_text(scene, shape));
        } else {
            ttt_shape_draw(canvas, part, shape);
        }
    }
}

void ttt_painter_paint(TttPainter *painter, const TttCanvas *canvas, const TttScene *scene) {
    TttDamage *damage = &painter->damage;
    const uint32_t background = ttt_canvas_pixel(scene->background);
    if (!ttt_damage_begin(damage, canvas->width, canvas->height, background) ||
        !reserve_extents(painter, scene)) {
        return;
    }
    for (size_t i = 0; i < scene->shape_count; i++) {
        const TttArea extent = extent_of(painter, scene, &scene->shapes[i]);
        painter->extents[i] = extent;
        if (!ttt_area_is_empty(extent)) {
            ttt_damage_add(damage, extent, hash_of(scene, &scene->shapes[i], extent));
        }
    }
    ttt_damage_finish(damage);
    for (int i = 0; i < damage->area_count; i++) {
        repaint(painter, canvas, scene, damage->areas[i]);
    }
}

void ttt_painter_reset(TttPainter *painter) {
    ttt_damage_reset(&painter->damage);
    free(painter->extents);
    *painter = (TttPainter){.text_cache = painter->text_cache};
}
