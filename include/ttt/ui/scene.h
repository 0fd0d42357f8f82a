/* A picture as a list of shapes, back to front, in pixels from the top left. */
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

/** A rectangle. */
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

/** A whole picture. */
typedef struct {
    TttColor background;
    TttShape *shapes;
    size_t shape_count;
    size_t shape_room;
    char *texts; /**< The shapes' texts in UTF-8, each ended by a zero. */
    size_t text_size;
    size_t text_room;
} TttScene;

/** Empties a scene, and keeps its memory. A zeroed scene is a valid one. */
void ttt_scene_clear(TttScene *scene, TttColor background);

/** Adds a shape on top. `text` is copied, and is NULL for anything but text. */
void ttt_scene_add(TttScene *scene, TttShape shape, const char *text);

/** Returns a text shape's text. */
const char *ttt_scene_text(const TttScene *scene, const TttShape *shape);

/** Frees a scene's memory. */
void ttt_scene_destroy(TttScene *scene);
