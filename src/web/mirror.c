#include "mirror.h"

#include <math.h>
#include <string.h>

#include "host.h"
#include "ttt/core/hash.h"

static const char *const ROLES[] = {
    [TTT_ROLE_TEXT] = "text",     [TTT_ROLE_SUMMARY] = "text",      [TTT_ROLE_HEADING] = "heading",
    [TTT_ROLE_BUTTON] = "button", [TTT_ROLE_FIELD] = "textbox",     [TTT_ROLE_OPTION] = "radio",
    [TTT_ROLE_ROW] = "option",    [TTT_ROLE_CHOICE] = "radiogroup", [TTT_ROLE_LIST] = "listbox",
    [TTT_ROLE_GROUP] = "group",   [TTT_ROLE_VIEW] = "view",
};

/** Returns the hash of a node at a density. Padding can only cause needless work. */
static uint64_t hash_node(const TttScene *scene, const TttNode *node, float density) {
    uint64_t hash = ttt_hash_words(ttt_hash_words(0, &density, sizeof density), node,
                                   offsetof(TttNode, name_at));
    hash = ttt_hash_text(hash, scene->texts + node->name_at);
    return ttt_hash_text(hash, scene->texts + node->detail_at);
}

/** Returns the hash of a whole outline. */
static uint64_t hash_outline(const TttScene *scene, float density) {
    uint64_t hash = 1;
    for (size_t index = 0; index < scene->node_count; index++) {
        hash = ttt_hash_mix(hash, hash_node(scene, &scene->nodes[index], density));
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
    host_paint_path(ttt_color_number(shape->color), shape->thickness);
}

/** Paints a line of text, on a whole pixel. */
static void paint_text(const TttShape *shape, const char *text) {
    const float capitals = roundf(TTT_CAPITAL_HEIGHT * (float)shape->font.size);
    host_write(text, shape->font.size, shape->font.is_bold, shape->rect.x,
               roundf(shape->rect.y + (shape->rect.height + capitals) / 2),
               ttt_color_number(shape->color));
}

/** Returns the pixels that a line of text may touch. The tallest scripts reach far from it. */
static TttArea bounds_of(void *context, const TttShape *shape, const char *text) {
    (void)context, (void)text;
    const float em = (float)shape->font.size;
    const TttRect rect = shape->rect;
    return ttt_area_around(
        (TttRect){rect.x - em / 2, rect.y + rect.height / 2 - em, rect.width + em, 2 * em});
}

/** Paints one area from the background up. */
static void repaint(const TttDamage *damage, const TttScene *scene, TttArea area) {
    TttArea clip = area;
    host_clear(area.x, area.y, area.w, area.h);
    for (size_t index = 0; index < scene->shape_count; index++) {
        const TttShape *shape = &scene->shapes[index];
        const TttArea part = ttt_area_overlap(area, ttt_area_around(shape->clip));
        if (ttt_area_overlap(area, damage->extents[index]).w == 0) {
            continue;
        }
        if (memcmp(&part, &clip, sizeof clip) != 0) {
            clip = part;
            host_clip(clip.x, clip.y, clip.w, clip.h);
        }
        if (shape->kind == TTT_SHAPE_TEXT) {
            paint_text(shape, ttt_scene_text(scene, shape));
        } else {
            paint_figure(shape);
        }
    }
}

/** Passes a whole outline on. */
static void outline(const TttScene *scene, float density) {
    for (size_t index = 0; index < scene->node_count; index++) {
        const TttNode *node = &scene->nodes[index];
        const TttRect rect = node->rect;
        if (host_keep_node(node->id, (uint32_t)hash_node(scene, node, density))) {
            continue;
        }
        host_describe_node(ROLES[node->role], node->parent, node->control,
                           scene->texts + node->name_at, scene->texts + node->detail_at);
        host_place_node(rect.x, rect.y, rect.width, rect.height, node->offset, node->extent);
        host_mark_node(node->is_focused, node->is_chosen, node->is_wrong, node->caret,
                       node->anchor);
    }
    host_show_outline();
}

void ttt_mirror_paint(TttMirror *mirror, const TttScene *scene, int width, int height) {
    TttDamage *damage = &mirror->damage;
    if (host_prepare_picture(width, height, ttt_color_number(scene->background))) {
        ttt_damage_reset(damage);
    }
    ttt_damage_find(damage, scene, width, height, bounds_of, NULL);
    for (int index = 0; index < damage->area_count; index++) {
        repaint(damage, scene, damage->areas[index]);
    }
}

void ttt_mirror_outline(TttMirror *mirror, const TttScene *scene, float density) {
    const uint64_t hash = hash_outline(scene, density);
    if (hash != mirror->outline) {
        mirror->outline = hash;
        outline(scene, density);
    }
}
