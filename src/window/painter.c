#include "painter.h"

/** Paints one area from the background up. */
static void repaint(TttPainter *painter, const TttCanvas *canvas, const TttScene *scene,
                    TttArea area) {
    ttt_canvas_clear(canvas, area, scene->background);
    for (size_t i = 0; i < scene->shape_count; i++) {
        const TttShape *shape = &scene->shapes[i];
        const TttArea part = ttt_area_overlap(area, painter->damage.extents[i]);
        if (part.w == 0) {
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

/** Returns the pixels that a line of text may touch. */
static TttArea bounds_of(void *text_cache, const TttShape *shape, const char *text) {
    return ttt_text_cache_bounds(text_cache, shape, text);
}

void ttt_painter_paint(TttPainter *painter, const TttCanvas *canvas, const TttScene *scene) {
    TttDamage *damage = &painter->damage;
    ttt_damage_find(damage, scene, canvas->width, canvas->height, bounds_of, painter->text_cache);
    for (int i = 0; i < damage->area_count; i++) {
        repaint(painter, canvas, scene, damage->areas[i]);
    }
}
