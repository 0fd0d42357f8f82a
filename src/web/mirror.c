#include "mirror.h"

#include <math.h>
#include <string.h>

#include "host.h"
#include "ttt/core/hash.h"

enum { CHANNEL_BITS = 8 };

static const char *const ROLES[] = {
    [TTT_ROLE_TEXT] = "text",     [TTT_ROLE_SUMMARY] = "text",      [TTT_ROLE_HEADING] = "heading",
    [TTT_ROLE_BUTTON] = "button", [TTT_ROLE_FIELD] = "textbox",     [TTT_ROLE_OPTION] = "radio",
    [TTT_ROLE_ROW] = "option",    [TTT_ROLE_CHOICE] = "radiogroup", [TTT_ROLE_LIST] = "listbox",
    [TTT_ROLE_GROUP] = "group",   [TTT_ROLE_VIEW] = "view",
};

/** Returns a colour as one number. */
static uint32_t packed(TttColor color) {
    const uint32_t red_and_green = (uint32_t)color.red << CHANNEL_BITS | color.green;
    return (red_and_green << CHANNEL_BITS | color.blue) << CHANNEL_BITS | color.alpha;
}

/** Returns a hash with some bytes mixed in. Padding can only cause a needless repaint. */
static uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t at = 0; at + sizeof(uint32_t) <= size; at += sizeof(uint32_t)) {
        uint32_t word = 0;
        memcpy(&word, (const char *)bytes + at, sizeof word);
        hash = ttt_hash_mix(hash, word);
    }
    return hash;
}

/** Returns the hash of a picture at a size. */
static uint64_t hash_picture(const TttScene *scene, TttViewport viewport) {
    const uint32_t whole[] = {packed(scene->background), (uint32_t)viewport.width,
                              (uint32_t)viewport.height};
    uint64_t hash = hash_bytes(0, whole, sizeof whole);
    for (size_t index = 0; index < scene->shape_count; index++) {
        const TttShape *shape = &scene->shapes[index];
        hash = hash_bytes(hash, shape, offsetof(TttShape, text_at));
        hash =
            ttt_hash_text(hash, shape->kind == TTT_SHAPE_TEXT ? ttt_scene_text(scene, shape) : "");
    }
    return hash;
}

/** Returns the hash of an outline at a density. */
static uint64_t hash_outline(const TttScene *scene, TttViewport viewport) {
    uint64_t hash = hash_bytes(0, &viewport.density, sizeof viewport.density);
    for (size_t index = 0; index < scene->node_count; index++) {
        const TttNode *node = &scene->nodes[index];
        hash = hash_bytes(hash, node, offsetof(TttNode, name_at));
        hash = ttt_hash_text(hash, scene->texts + node->name_at);
        hash = ttt_hash_text(hash, scene->texts + node->detail_at);
    }
    return hash;
}

/** Adds an X to the path: the falling stroke takes the first half of its progress. */
static void add_cross(TttRect middle, float progress) {
    const float first = fminf(2 * progress, 1);
    const float second = 2 * progress - 1;
    host_add_line(middle.x, middle.y, middle.width * first, middle.height * first);
    if (second > 0) {
        host_add_line(middle.x + middle.width, middle.y, -middle.width * second,
                      middle.height * second);
    }
}

/** Paints a shape that is not text. A canvas strokes along a middle line, and not inside an edge.
 */
static void paint_figure(const TttShape *shape) {
    const TttRect rect = shape->rect;
    const float half = shape->thickness / 2;
    const TttRect middle = {rect.x + half, rect.y + half, rect.width - 2 * half,
                            rect.height - 2 * half};
    if (shape->kind == TTT_SHAPE_LINE) {
        host_add_line(rect.x, rect.y, rect.width, rect.height);
    } else if (shape->kind == TTT_SHAPE_BOX || shape->kind == TTT_SHAPE_FRAME) {
        host_add_box(middle.x, middle.y, middle.width, middle.height,
                     fmaxf(shape->radius - half, 0));
    } else if (shape->kind == TTT_SHAPE_CROSS && shape->progress > 0) {
        add_cross(middle, shape->progress);
    } else if (shape->progress > 0) {
        host_add_arc(rect.x + rect.width / 2, rect.y + rect.height / 2, fmaxf(middle.width / 2, 0),
                     shape->progress);
    }
    host_paint_path(packed(shape->color), shape->thickness);
}

/** Paints a line of text, on a whole pixel. */
static void paint_text(const TttShape *shape, const char *text) {
    const float capitals = roundf(TTT_CAPITAL_HEIGHT * (float)shape->font.size);
    host_write(text, shape->font.size, shape->font.is_bold, shape->rect.x,
               roundf(shape->rect.y + (shape->rect.height + capitals) / 2), packed(shape->color));
}

/** Tells whether two rectangles are the same. */
static bool is_same(TttRect first, TttRect second) {
    return first.x == second.x && first.y == second.y && first.width == second.width &&
           first.height == second.height;
}

/** Paints a whole picture. */
static void paint(const TttScene *scene, TttViewport viewport) {
    TttRect clip = {0, 0, (float)viewport.width, (float)viewport.height};
    host_begin_picture(viewport.width, viewport.height, packed(scene->background));
    for (size_t index = 0; index < scene->shape_count; index++) {
        const TttShape *shape = &scene->shapes[index];
        if (!is_same(shape->clip, clip)) {
            clip = shape->clip;
            host_clip(clip.x, clip.y, clip.width, clip.height);
        }
        if (shape->kind == TTT_SHAPE_TEXT) {
            paint_text(shape, ttt_scene_text(scene, shape));
        } else {
            paint_figure(shape);
        }
    }
}

/** Passes a whole outline on. */
static void outline(const TttScene *scene) {
    for (size_t index = 0; index < scene->node_count; index++) {
        const TttNode *node = &scene->nodes[index];
        const TttRect rect = node->rect;
        host_add_node(ROLES[node->role], node->id, node->parent, node->control,
                      scene->texts + node->name_at, scene->texts + node->detail_at);
        host_place_node(rect.x, rect.y, rect.width, rect.height, node->offset, node->extent);
        host_mark_node(node->is_focused, node->is_chosen, node->is_wrong, node->caret,
                       node->anchor);
    }
    host_show_outline();
}

void ttt_mirror_show(TttMirror *mirror, const TttScene *scene, TttViewport viewport) {
    const TttMirror last = *mirror;
    *mirror = (TttMirror){hash_picture(scene, viewport), hash_outline(scene, viewport)};
    if (mirror->picture != last.picture) {
        paint(scene, viewport);
    }
    if (mirror->outline != last.outline) {
        outline(scene);
    }
}
