/* A picture as a list of shapes, back to front, and an outline of what they mean. */
#include "ttt/ui/scene.h"

#include <stdlib.h>
#include <string.h>

#include "ttt/core/growth.h"

enum { CHANNEL_BITS = 8 };

uint32_t ttt_color_number(TttColor color) {
    const uint32_t red_and_green = (uint32_t)color.red << CHANNEL_BITS | color.green;
    return (red_and_green << CHANNEL_BITS | color.blue) << CHANNEL_BITS | color.alpha;
}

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
    scene->node_count = 0;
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

void ttt_scene_add_node(TttScene *scene, TttNode node, const char *name, const char *detail) {
    TttNode *nodes =
        ttt_growth_reserve(scene->nodes, &scene->node_room, scene->node_count + 1, sizeof node);
    if (nodes == NULL) {
        return;
    }
    scene->nodes = nodes;
    node.name_at = scene->text_size;
    node.detail_at = node.name_at + strlen(name) + 1;
    if (add_text(scene, name) && add_text(scene, detail)) {
        nodes[scene->node_count++] = node;
    }
}

const char *ttt_scene_text(const TttScene *scene, const TttShape *shape) {
    return scene->texts + shape->text_at;
}

void ttt_scene_destroy(TttScene *scene) {
    free(scene->shapes);
    free(scene->nodes);
    free(scene->texts);
    *scene = (TttScene){0};
}
