/* A picture as a list of shapes, back to front, and an outline of what they mean. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** An sRGB colour with straight alpha. */
typedef struct {
    uint8_t red;
    uint8_t green;
    uint8_t blue;
    uint8_t alpha;
} TttColor;

/** A rectangle. In a scene it is in pixels from the top left. */
typedef struct {
    float x;
    float y;
    float width;
    float height;
} TttRect;

/** A size of the typeface, in pixels to the em, and its weight. */
typedef struct {
    int size;
    bool is_bold;
} TttFont;

/** The height of the typeface's capitals, in ems. */
static const float TTT_CAPITAL_HEIGHT = 0.727F;

/** What a shape looks like. All edges are smooth, and all strokes have round ends. */
typedef enum {
    TTT_SHAPE_BOX,   /**< `rect` filled, with corners of `radius`. Whole pixels keep it sharp. */
    TTT_SHAPE_FRAME, /**< The same box's outline, `thickness` wide, inside `rect`. */
    TTT_SHAPE_LINE,  /**< A stroke from (x, y) to (x + width, y + height), either sign. */
    TTT_SHAPE_CROSS, /**< An X inside `rect`, drawn as far as `progress`: one stroke, then two. */
    TTT_SHAPE_RING,  /**< An O inside `rect`, drawn clockwise from the top as far as `progress`. */
    TTT_SHAPE_TEXT,  /**< One line from `rect`'s left, its capitals centred in `rect`'s height. */
} TttShapeKind;

/** One shape. Fields that its kind does not use are zero. */
typedef struct {
    TttShapeKind kind;
    TttRect rect; /**< For text, the width is the measured one. */
    TttRect clip; /**< Nothing is drawn outside it. */
    TttColor color;
    float radius;
    float thickness;
    float progress; /**< From 0 to 1. */
    TttFont font;
    size_t text_at; /**< Where its text starts in the scene's `texts`. */
} TttShape;

/** What a part of a screen is, to somebody who cannot see it. The last four hold other nodes. */
typedef enum {
    TTT_ROLE_TEXT,
    TTT_ROLE_SUMMARY, /**< A text that stands for a picture, and for the texts in that. */
    TTT_ROLE_HEADING,
    TTT_ROLE_BUTTON,
    TTT_ROLE_FIELD,
    TTT_ROLE_OPTION,
    TTT_ROLE_ROW,
    TTT_ROLE_CHOICE, /**< Of options. */
    TTT_ROLE_LIST,   /**< Of rows. */
    TTT_ROLE_GROUP,
    TTT_ROLE_VIEW, /**< What it holds is clipped to it, and scrolls. */
} TttNodeRole;

/** One node of an outline. A press in the middle of a button, an option or a row acts on it. */
typedef struct {
    TttNodeRole role;
    uint32_t id;      /**< It stays the same from frame to frame, and is never 0. */
    uint32_t parent;  /**< The id of an earlier node, or 0. */
    uint32_t view;    /**< The id of the view that it lies in, or 0. */
    uint32_t control; /**< What TTT_INPUT_FOCUS calls the control that it is a part of, or 0. */
    TttRect rect;
    bool is_focused;
    bool is_chosen;
    bool is_wrong;
    int caret; /**< A field's, in bytes, like the other end of its selection. */
    int anchor;
    float offset; /**< How far a view has scrolled, of the `extent` of its content. */
    float extent;
    size_t name_at;   /**< Where its name starts in the scene's `texts`. */
    size_t detail_at; /**< The same for a field's text, or for a remark on anything else. */
} TttNode;

/** A whole picture. */
typedef struct {
    TttColor background;
    TttShape *shapes;
    size_t shape_count;
    size_t shape_room;
    TttNode *nodes; /**< In reading order. Only a browser is given any. */
    size_t node_count;
    size_t node_room;
    char *texts; /**< The texts of both, in UTF-8, each ended by a zero. */
    size_t text_size;
    size_t text_room;
} TttScene;

/** Returns a colour as one number: 0xRRGGBBAA. */
uint32_t ttt_color_number(TttColor color);

/** Empties a scene, and keeps its memory. A zeroed scene is a valid one. */
void ttt_scene_clear(TttScene *scene, TttColor background);

/** Adds a shape on top. `text` is copied, and is NULL for anything but text. */
void ttt_scene_add(TttScene *scene, TttShape shape, const char *text);

/** Adds a node at the end of the outline, with copies of its texts. */
void ttt_scene_add_node(TttScene *scene, TttNode node, const char *name, const char *detail);

/** Returns a text shape's text. */
const char *ttt_scene_text(const TttScene *scene, const TttShape *shape);

/** Frees a scene's memory. */
void ttt_scene_destroy(TttScene *scene);
