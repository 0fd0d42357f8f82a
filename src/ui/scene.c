/* A picture as a list of shapes, back to front, in pixels from the top left. */
#include "ttt/ui/scene.h"

#include <stdlib.h>
#include <string.h>

#include "ttt/core/growth.h"

/** Copies a text into the scene. Returns false when memory runs out. */
static bool add_text(TttScene *scene, const char *text) {
    const size_t size = strlen(text) + 1;
    char *texts = ttt_growth_reserve(scene->texts, &scene->text_room, scene->text_size + size, 1);
    if (texts == NULL) {
        return false;
    }
    memcpy(texts + scene->text_size, text, size);
    scene->texts = texts;
    scene->text_size += size;
    return true;
}

void ttt_scene_clear(TttScene *scene, TttColor background) {
    scene->background = background;
    scene->shape_count = 0;
    scene->text_size = 0;
}

void ttt_scene_add(TttScene *scene, TttShape shape, const char *text) {
    TttShape *shapes =
        ttt_growth_reserve(scene->shapes, &scene->shape_room, scene->shape_count + 1, sizeof shape);
    if (shapes == NULL) {
        return;
    }
    scene->shapes = shapes;
    shape.text_at = text != NULL ? scene->text_size : 0;
    if (text == NULL || add_text(scene, text)) {
        shapes[scene->shape_count++] = shape;
    }
}

const char *ttt_scene_text(const TttScene *scene, const TttShape *shape) {
    return scene->texts + shape->text_at;
}

void ttt_scene_destroy(TttScene *scene) {
    free(scene->shapes);
    free(scene->texts);
    *scene = (TttScene){0};
}
